import FormEngine
@_spi(Wizard) import FormPrompt
import FormSystem
import FormTools
import Glibc

/// `wizard ask`: one question with no form file, asked in place.
struct AskCommand {
  private let invocation: Invocation
  private let form: FormDefinition
  private let host: FormHost
  private let inputs: Scope
  private let isYesOrNo: Bool

  init(_ invocation: Invocation) throws {
    // Away from a terminal too, Ctrl-C must stop the script.
    signal(SIGINT, SIG_DFL)
    self.invocation = invocation
    let asked = try AskedForm(invocation)
    var choices = Array(invocation.operands.dropFirst(2)).filter { !$0.isBlank }.uniqued()
    if asked.kind.selection != .none, invocation.operands.count == 2 {
      choices = try Self.pipedChoices(needingTerminal: !invocation.has(.defaults))
    }
    guard !choices.isEmpty || asked.kind.selection == .none else {
      throw Failure(.faulty, "there are no choices to offer")
    }
    let commands = try HostCommands(invocation, form: asked.form(choices: choices), soleID: AskedForm.fieldID)
    form = commands.form
    host = commands.host
    inputs = try invocation.scope(for: form, in: invocation.context(for: form))
    isYesOrNo = asked.kind.type == .boolean
  }

  func run() throws -> ExitStatus {
    let answer: FormValue
    do {
      answer = try result().answers[AskedForm.fieldID]
    } catch let refusal as AnswerErrors {
      // A script must not take a line that cannot be read for a no.
      throw Failure(isYesOrNo ? .faulty : .invalid, refusal.errors.map(\.message).joined(separator: "\n"))
    } catch let departure as Departure {
      Exit.with(status: departure.exitStatus)
    }
    let text = answer.plainText
    if !answer.isBlank { try Console.write(line: Console.isOutputTerminal ? text.printable : text) }
    return isYesOrNo && answer != true ? .invalid : .success
  }

  private func result() throws -> FormResult {
    let unanswered = AnswerBinder(inputs)
    if invocation.has(.defaults) { return try invocation.judge(unanswered, in: inputs, asking: host).result }
    let prompt = FormPrompt(
      layout: invocation.has(.plain) ? .plain : .inline, drafts: .never, reviews: false, host: host)
    let sitting = try Sitting(prompt, form: form, start: FormSession(inputs, sheet: unanswered.sheet), program: "")
    sitting.isBare = true
    var session = try sitting.conduct { _, _ in }
    return try session.finish()
  }

  /// Standard input is used up by them, so the keys then come from the terminal itself.
  private static func pipedChoices(needingTerminal: Bool) throws -> [String] {
    guard !Console.isInputTerminal else { throw Failure.usage("give the choices after the label, or pipe them in") }
    let choices = ChoiceFile(try Files.text(at: "-", limit: Limits.formBytes, what: "a list")).lines
    guard needingTerminal, !choices.isEmpty else { return choices }
    let terminal = open("/dev/tty", O_RDWR | O_CLOEXEC)
    guard terminal >= 0, dup2(terminal, STDIN_FILENO) >= 0 else {
      throw Failure(.faulty, "the choices came from standard input, and there is no terminal to ask at; try --defaults")
    }
    return choices
  }
}
