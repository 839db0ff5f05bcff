import FormEngine
import FormSystem

/// The answers on the command line and in its files, the later overriding the earlier.
struct GivenAnswers {
  /// Each with the folder that the paths of files in it start from.
  private let documents: [(answers: FormValue, folder: String)]
  private let assignments: [(path: AnswerPath, value: FormValue)]

  init(_ invocation: Invocation, keys: KeyTree) throws {
    documents = try [invocation[.prefill], invocation[.answers]].compactMap { $0 }.map { path in
      let document = try invocation.loadJSON(path)
      guard document.members != nil else {
        throw Failure(.faulty, "\(path) must hold a JSON object of answers, in braces")
      }
      return (document, path.contains("/") && !path.hasPrefix("/dev/") ? Files.folder(of: path) : "")
    }
    let fromEnvironment = try invocation.pairs(.setEnv).map { key, variable in
      guard let value = Environment[variable] else {
        throw Failure(.faulty, "--set-env \(key): the variable \(variable) is not set")
      }
      return (name: key, value: value)
    }
    let typed = try invocation.pairs(.set).map { name, value in
      // A key may itself hold "=".
      let text = name + "=" + value
      let key = keys[[name]] == nil ? keys.children.first { text.hasPrefix($0.name + "=") }?.name : nil
      return key.map { (name: $0, value: String(text.dropFirst($0.count + 1))) } ?? (name: name, value: value)
    }
    assignments = (typed + fromEnvironment).map {
      (AnswerPath($0.name, in: keys), FormValue($0.value))
    }
  }

  /// A session that starts with these answers.
  func session(in scope: Scope) throws(AnswerErrors) -> FormSession {
    let binder = bound(in: scope)
    guard binder.errors.isEmpty else { throw AnswerErrors(binder.errors) }
    return try FormSession(scope, sheet: binder.sheet)
  }

  func bound(in scope: Scope, over sheet: AnswerSheet? = nil) -> AnswerBinder {
    var binder = AnswerBinder(scope, over: sheet)
    for (answers, folder) in documents {
      binder.folder = folder
      binder.bind(answers)
    }
    binder.folder = ""
    binder.bind(assignments: assignments)
    return binder
  }
}
