/// Sorts a document of answers into a sheet, by the keys of the form's fields.
package struct AnswerBinder {
  private let scope: Scope
  package private(set) var sheet: AnswerSheet
  package private(set) var errors: [AnswerError] = []
  /// In a whole result a missing key was left blank, and does not take its default.
  private var isWholeResult = false
  private var keepsItems = false
  /// The folder that a file's path starts from, with its last slash.
  package var folder = ""

  package init(_ scope: Scope, over sheet: AnswerSheet? = nil) {
    self.scope = scope
    self.sheet = sheet ?? AnswerSheet(scope.form)
  }

  /// A sheet with a document's answers over its own.
  ///
  /// - Throws: Errors for keys that the form does not have.
  static func laying(_ answers: FormValue, over sheet: AnswerSheet, in scope: Scope) throws(AnswerErrors) -> AnswerSheet
  {
    var binder = AnswerBinder(scope, over: sheet)
    binder.bind(answers)
    guard binder.errors.isEmpty else { throw AnswerErrors(binder.errors) }
    return binder.sheet
  }

  /// Takes single answers, each by its path, leaving the other items of a repeat as they are.
  package mutating func bind(assignments: [(path: AnswerPath, value: FormValue)]) {
    keepsItems = true
    isWholeResult = false
    for (path, value) in assignments { bind(path.document(holding: value), to: scope.form.keys, within: [], path: "") }
    keepsItems = false
  }

  /// Takes an object of answers, or a whole result. A later document overrides an earlier one.
  package mutating func bind(_ document: FormValue) {
    let form = scope.form
    var answers = document
    isWholeResult = false
    if form.keys.index(of: "answers") == nil || form.keys.index(of: "outcome") == nil
      || form.keys.index(of: "form") == nil,
      let inner = document.member("answers"), let id = document["form"].string, document.member("outcome") != nil
    {
      answers = inner
      isWholeResult = true
      if id != form.id {
        errors.append(
          AnswerError(path: "form", code: .invalid, message: scope.wording.say(.otherForm, id.clipped(), form.id)))
      }
    }
    guard answers.members != nil else {
      return errors.append(
        AnswerError(code: .invalid, message: scope.wording.say(.notAnObject, scope.wording.say(.theAnswers))))
    }
    bind(answers, to: form.keys, within: [], path: "")
  }

  /// Takes an object of answers straight from its JSON, which spares building it.
  ///
  /// It fails on anything out of the ordinary, such as an unknown key, and ``bind(_:)`` then says what.
  package init?(_ scope: Scope, json: UnsafeBufferPointer<UInt8>, layout: RowLayout) {
    self.init(scope)
    var isGiven = Array(layout.columns.count, copiesOf: false)
    let isOrdinary = JSONReader.read(json, expecting: layout.quotedKeys) {
      layout.keys.index(of: $0)
    } visit: { index, value in
      if let slot = layout.columns[index].slot {
        sheet.give(value, at: slot)
      } else {
        bind(value, to: layout.keys.children[index], within: [], path: layout.keys.children[index].name)
      }
      isGiven[index].toggle()
      return isGiven[index]
    }
    guard isOrdinary else { return nil }
  }

  /// - Parameter items: The items that the value is in. Repeats that share a key each have one there.
  private mutating func bind(
    _ value: FormValue, to tree: KeyTree, within items: [ItemID], path: @autoclosure () -> String
  ) {
    if !tree.fields.isEmpty {
      for field in tree.fields {
        sheet[field, in: item(ownedBy: field.owner, among: items)] = Answer(
          folder.isEmpty ? value : located(value, for: field))
      }
    } else if let shape = tree.item {
      bind(items: value, to: tree.repeats, shape: shape, within: items, path: path())
    } else if let members = value.members {
      if isWholeResult { bind(.blank, to: tree, within: items, path: "") }
      var next = 0
      for member in members {
        guard let index = tree.index(of: member.key, guess: next) else {
          let own = Self.joined(path(), member.key)
          errors.append(
            scope.errorWording.unknownKey(
              member.key, at: own, among: errors.count < Limits.suggestions ? tree.children.map(\.name) : []))
          continue
        }
        next = index + 1
        bind(member.value, to: tree.children[index], within: items, path: Self.joined(path(), member.key))
      }
    } else if value.isEmptyAnswer {
      // A field kept out of the result is missing from it whatever it held, so it keeps its default.
      for child in tree.children
      where !isWholeResult || child.fields.isEmpty || child.fields.contains(where: \.isOutput) {
        bind(.blank, to: child, within: items, path: "")
      }
    } else {
      errors.append(AnswerError(path: path(), code: .invalid, message: scope.wording.say(.notAnObject, path())))
    }
  }

  static func joined(_ path: String, _ key: String) -> String { path.isEmpty ? key : path + "." + key }

  private func located(_ answer: FormValue, for field: Field) -> FormValue {
    guard field.type == .file, let path = answer.string, !path.isBlank, !path.hasPrefix("/") else { return answer }
    return FormValue(folder + path)
  }

  private func item(ownedBy owner: Int, among items: [ItemID]) -> ItemID {
    items.first { sheet.items.list(of: $0).step == owner } ?? .form
  }

  private mutating func bind(
    items value: FormValue, to steps: [Step], shape: KeyTree, within outer: [ItemID], path: String
  ) {
    let rows = value.list ?? []
    let lists = steps.map { ListID($0, in: item(ownedBy: $0.repetition?.outerOwner ?? -1, among: outer)) }
    if !keepsItems {
      for list in lists { sheet.items.removeItems(at: 0..., from: list) }
    }
    let fault = fault(in: value, for: lists[0], at: path)
    let made = zip(steps, lists).map { step, list in
      var answer = keepsItems ? sheet[list] : ListAnswer()
      answer.count = max(answer.count, fault == nil ? rows.count : 0)
      answer.isClosed = true
      answer.isSupplied = true
      answer.isFaulty = fault != nil
      sheet[list] = answer
      return sheet.items.makeItems(answer.count, in: list, of: step)
    }
    if let fault {
      if errors.last != fault { errors.append(fault) }
      return
    }
    for (index, row) in rows.enumerated()
    where keepsItems ? index == rows.count - 1 : !row.isBlank || shape.children.isEmpty {
      bind(row, to: shape, within: made.map { $0[index] }, path: "\(path)[\(index)]")
    }
  }

  private func fault(in value: FormValue, for list: ListID, at path: String) -> AnswerError? {
    guard let count = value.list?.count else {
      return value.isEmptyAnswer ? nil : scope.errorWording.refusal(.notAList, path).at(path)
    }
    if count > Limits.items {
      return scope.errorWording.tooManyItems(in: scope.form.steps[list.step], most: Limits.items).at(path)
    }
    return sheet.items.hasRoom(for: count, in: list) ? nil : sheet.tooManyInnerItems(for: list, in: scope)
  }
}

extension AnswerSheet {
  /// It is put at the outermost list, so that all the inner ones share one error.
  func tooManyInnerItems(for list: ListID, in scope: Scope) -> AnswerError {
    let outermost = items.lineage(of: list.parent).first.map(items.list) ?? list
    return scope.errorWording.tooManyInnerItems(at: path(of: outermost, in: scope.form))
  }
}
