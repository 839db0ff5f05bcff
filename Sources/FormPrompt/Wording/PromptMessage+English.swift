extension PromptMessage {
  /// The message in English.
  var english: String {
    switch self {
    case .hintKeys(saves: true): "Shift-Tab goes back, ? explains, Ctrl-D saves and leaves"
    case .hintKeys(saves: false): "Shift-Tab goes back, ? explains, Ctrl-D leaves without saving"
    case .hintPlainKeys(saves: true): "Type :back to go back, ? for help, or :quit to save and leave."
    case .hintPlainKeys(saves: false): "Type :back to go back, ? for help, or :quit to leave without saving."
    case .hintChoice: "↑↓ to move, or type"
    case .hintChoices: "↑↓ to move, Space to tick, or type with commas"
    case .hintPlainChoices: "Separate several with commas."
    case .hintYesNo: "yes or no"
    case .hintMultiline: "Alt-Enter adds a line, :edit opens your editor"
    case .hintPlainMultiline: "End a line with \\ to add another, or type :edit for your editor."
    case .hintHidden: "What you type is hidden"
    case .hintOffer(let offer): "Enter keeps: \(offer)"
    case .moreChoices(let count): "\(count) more"
    case .hintRanking: "↑↓ to move, Space to rank next, or type them in order with commas"
    case .hintPlainRanking: "Type them in order, with commas."
    case .hintScale: "←→ to move, or type"
    case .hintPath: "Type a path (Tab completes it), or drag it here"
    case .hintItems(let verbs): "Or type “\(verbs.joined(separator: "” or “"))” and a number."
    case .picture(let words, let address): "Picture: \(words) (\(address))"
    case .earlierAnswer(let question): "To change “\(question)”, type :review"
    case .pressEnterToRetry: "Press Enter to try again"
    case .waiting: "One moment…"
    case .pressEnter: "Press Enter to go on"
    case .commands(let saves):
      """
      :back     the previous question (Shift-Tab)
      :review   your answers so far
      :show     the same, with the hidden ones revealed
      :clear    leave an optional question blank
      :language go on in another language
      :restart  start again
      :quit     \(saves ? "save and leave" : "leave without saving") (Ctrl-D)
      ::        a leading colon
      Enter takes the value on offer, and Tab completes a choice.
      """
    case .unknownCommand(let command):
      "There is no command \(command). Type :help for the commands, or :: for a leading colon"
    case .atFirstQuestion: "This is the first question"
    case .secretsDiffer: "The two did not match. Type it afresh"
    case .editorFailed: "The editor did not finish, so nothing changed"
    case .notAnOption(let question, let options):
      "The answer to “\(question)” must be one of: \(options.joined(separator: ", "))"
    case .inputEnded(let question): "The input ended before this was answered: \(question)"
    case .linesLeft(let line, let question): "The input goes on at line \(line), after the last question: \(question)"
    case .unclearChoice(let typed, let options):
      "“\(typed)” could be: \(options.joined(separator: ", ")). Type more of the one you mean"
    case .whichLanguage: "Language"
    case .reviewSubmit: "Press Enter to submit, or type a number to change that answer"
    case .reviewEnd: "Press Enter to finish, or type a number to change that answer"
    case .reviewContinue: "Press Enter to go on, or type a number to change that answer"
    case .reviewNumber(let most): "Type a number from 1 to \(most), or just press Enter"
    case .reviewScroll: "↑↓ to scroll"
    case .reviewReveal: ":show reveals the hidden answers"
    case .savedAt(let date, let time): "Saved on \(date) at \(time)."
    case .whatNext: "You have a saved draft. What would you like to do?"
    case .seeAnswers: "See the answers"
    case .secretAskedAgain(let question, let kept):
      "Secrets are never saved, so “\(question)” will be asked again. Answers kept: \(kept)"
    case .draftKept: "Your answers are saved. Run the same command to carry on."
    case .nothingSaved: "Stopped. Nothing was saved."
    case .draftNotSaved(let path, let reason):
      "Your answers cannot be saved to \(path): \(reason). You can go on, but finish in this sitting."
    case .draftUnusable(let path, let reason): "The draft \(path) was left untouched: \(reason)."
    }
  }
}
