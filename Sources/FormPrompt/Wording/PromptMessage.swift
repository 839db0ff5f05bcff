import FormEngine

/// The sentences that only the prompt says.
enum PromptMessage {
  // Hints
  case hintKeys(saves: Bool)
  case hintPlainKeys(saves: Bool)
  case hintChoice
  case hintChoices
  case hintPlainChoices
  case hintYesNo
  case hintMultiline
  case hintPlainMultiline
  case hintHidden
  case hintRanking
  case hintPlainRanking
  case hintScale
  case hintPath
  case hintItems(verbs: [String])
  case picture(words: String, address: String)
  case earlierAnswer(question: String)
  case hintOffer(String)
  case moreChoices(Int)
  case pressEnter
  case pressEnterToRetry
  case waiting

  // Commands and mistakes
  case commands(saves: Bool)
  case unknownCommand(String)
  case atFirstQuestion
  case secretsDiffer
  case editorFailed
  case notAnOption(question: String, options: [String])
  case inputEnded(String)
  case linesLeft(line: Int, question: String)
  case unclearChoice(typed: String, options: [String])
  case whichLanguage

  // The review
  case reviewSubmit
  case reviewEnd
  case reviewContinue
  case reviewNumber(Int)
  case reviewScroll
  case reviewReveal

  // Drafts
  case savedAt(date: String, time: String)
  case whatNext
  case seeAnswers
  case secretAskedAgain(question: String, kept: Int)
  case draftKept
  case nothingSaved
  case draftNotSaved(path: String, reason: String)
  case draftUnusable(path: String, reason: String)
}

extension FormWords {
  /// The message in the session's language.
  func say(_ message: PromptMessage) -> String {
    switch builtInLanguage {
    case "ar": message.arabic
    case "de": message.german
    case "es": message.spanish
    case "fr": message.french
    case "zh": message.chinese
    case "zh-hant": message.traditionalChinese
    default: message.english
    }
  }
}

extension FormPrompt {
  /// The commands that every prompt takes, in English.
  @_spi(Wizard) public static var commands: String { PromptMessage.commands(saves: true).english }
}
