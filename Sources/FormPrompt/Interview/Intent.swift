/// What a reply comes to, once commands are told from answers.
enum Intent {
  case text(String)
  case picked([Int])
  /// Enter, with the value on offer left as it was.
  case offer
  case back(typed: String?)
  case leave(signal: Int32?, typed: String?)
  case review(reveals: Bool)
  /// With no tag, the person is asked which.
  case language(String?)
  case restart, help, clear, edit
  case unknownCommand(String)

  init(_ reply: Reply, to prompt: Prompt) {
    switch reply {
    case .text(let text): self.init(text: text, at: prompt)
    case .picked(let indices): self = .picked(indices)
    case .offer: self = .offer
    case .back(let typed): self = .back(typed: typed)
    case .quit(let typed): self = .leave(signal: nil, typed: typed)
    case .signal(let number, let typed): self = .leave(signal: number, typed: typed)
    }
  }

  private init(text: String, at prompt: Prompt) {
    switch text.caseless {
    case _ where text.hasPrefix("::"): self = .text(String(text.dropFirst()))
    case ":back": self = .back(typed: nil)
    case ":review": self = .review(reveals: false)
    case ":show" where prompt.kind != .secret: self = .review(reveals: true)
    case ":language" where prompt.kind != .secret: self = .language(nil)
    case let command where command.hasPrefix(":language ") && prompt.kind != .secret:
      self = .language(String(command.dropFirst(10)).trimmed)
    case ":restart": self = .restart
    case ":help", "?": self = .help
    case ":clear": self = .clear
    case ":edit" where prompt.kind == .multiline: self = .edit
    case ":quit": self = .leave(signal: nil, typed: nil)
    case _ where text.hasPrefix(":") && prompt.kind != .secret:
      self = .unknownCommand(prompt.isSensitive ? "" : Self.start(of: text))
    default: self = .text(text)
    }
  }

  private static func start(of text: String) -> String {
    let start = String(text.unicodeScalars.prefix(20))
    return start.utf8.count < text.utf8.count ? start + "…" : start
  }
}
