import FormEngine
@_spi(Wizard) import FormPrompt

/// `--help`, the man page and the shells' completions, all from the command table.
enum Documentation {
  private static let exits = [
    ("0", "the outcome is 'completed'; nothing is wrong"),
    ("1", "answers are invalid or missing; a scenario or a row failed; ask was told no"),
    ("2", "wrong usage, or a faulty or unreadable form or file"),
    ("3", "the form ended with another outcome; the result is still printed"),
    ("4", "the person quit; the draft is kept"),
    ("5", "the result could not be written; the draft is kept"),
    ("128+n", "signal n; the draft is kept"),
  ]

  private static var sections: [(title: String, rows: [(String, String)])] {
    [
      ("Commands", Command.allCases.map { ("\($0) \($0.details.operands)", $0.details.summary) }),
      ("Options", Option.allCases.filter { !Option.ofQuestion.contains($0) }.map { ($0.synopsis, $0.details.summary) }),
      ("Options of ask", Option.ofQuestion.map { ($0.synopsis, $0.details.summary) }),
      ("Exit status", exits),
    ]
  }

  private static let introduction = """
    Walks you through a form, one question at a time, and prints the result as JSON.
    FORM is a form in JSON, an XLSForm workbook or a SurveyJS survey.
    With --answers it never prompts; with piped input it takes one line per question.
    """

  static var help: String {
    let body = sections.map { section in
      let width = section.rows.map(\.0.count).max() ?? 0
      let rows = section.rows.flatMap { name, summary in
        Cells.wrap(summary, to: 76 - width).enumerated().map {
          "  " + Cells.pad($0 == 0 ? name : "", to: width) + "  " + $1
        }
      }
      return (["\(section.title):"] + rows).joined(separator: "\n")
    }
    let usage = "Usage: wizard FORM [OPTION...]\n       wizard COMMAND ARGUMENT... [OPTION...]"
    return ([usage, introduction] + body + ["At the prompt:\n" + FormPrompt.commands]).joined(
      separator: "\n\n")
  }

  static var manual: String {
    func roff(_ text: String) -> String {
      let escapes: [Character: String] = ["-": "\\-", "'": "\\(aq"]
      return "\\&" + text.map { escapes[$0] ?? String($0) }.joined()
    }
    let body = sections.flatMap { section in
      [".SH \(section.title.uppercased())"] + section.rows.map { ".TP\n.B \(roff($0.0.trimmed))\n\(roff($0.1))" }
    }
    return """
      .TH WIZARD 1 "" "wizard \(Command.version)" "User Commands"
      .SH NAME
      wizard \\- fill in, check and test forms
      .SH SYNOPSIS
      .B wizard
      FORM [OPTION...]
      .br
      .B wizard
      COMMAND ARGUMENT... [OPTION...]
      .SH DESCRIPTION
      \(roff(introduction))
      \(body.joined(separator: "\n"))
      .SH AT THE PROMPT
      .nf
      \(roff(FormPrompt.commands))
      .fi
      .SH FILES
      .TP
      .I $XDG_STATE_HOME/wizard
      Drafts. The default is ~/.local/state/wizard.
      """
  }

  static func completions(for shell: String) throws -> String {
    switch shell {
    case "bash": bash
    case "zsh": zsh
    case "fish": fish
    default: throw Failure.usage("there are completions for bash, zsh and fish")
    }
  }

  private static var names: String { Command.allCases.map(\.rawValue).joined(separator: " ") }
  private static func options(of command: Command) -> [Option] { command.options + [.help, .version] }
  /// `run` comes last, since it also stands for no command at all.
  private static var cases: [(pattern: String, command: Command)] {
    Command.allCases.dropFirst().map { ($0.rawValue, $0) } + [("*", .run)]
  }

  private static var bash: String {
    let branches = cases.map { pattern, command in
      let fixed = command.options.filter { !command.values(of: $0).isEmpty }.map {
        "[[ $3 == --\($0.rawValue) ]] && values='\(command.values(of: $0).joined(separator: " "))'; "
      }
      return
        "    \(pattern)) \(fixed.joined())options='\(options(of: command).map { "--" + $0.rawValue }.joined(separator: " "))' ;;"
    }
    return """
      _wizard() {
        local options values=
        case ${COMP_WORDS[1]} in
      \(branches.joined(separator: "\n"))
        esac
        if [[ $2 == -* ]]; then values=$options; elif ((COMP_CWORD == 1)); then values='\(names)'; fi
        mapfile -t COMPREPLY < <(compgen -W "$values" -- "$2"; ((COMP_CWORD == 1)) && compgen -f -- "$2")
      }
      complete -o default -o filenames -F _wizard wizard
      """
  }

  private static var zsh: String {
    let branches = cases.map { pattern, command in
      let specs = options(of: command).map { option in
        let values = command.values(of: option)
        let action =
          values.isEmpty ? (option.details.value == "FILE" ? "_files" : " ") : "(\(values.joined(separator: " ")))"
        let argument = option.details.value.map { ":\($0):\(action)" } ?? ""
        return "\"\(option.isRepeatable ? "*" : "")--\(option.rawValue)[\(option.details.summary)]\(argument)\""
      }
      let first = "'1: :{_alternative \"commands:command:(\(names))\" files:form:_files}'"
      return "  \(pattern)) _arguments \((specs + [first, "'*:file:_files'"]).joined(separator: " \\\n    ")) ;;"
    }
    return "#compdef wizard\ncase $words[2] in\n\(branches.joined(separator: "\n"))\nesac"
  }

  private static var fish: String {
    let others = Command.allCases.dropFirst().map(\.rawValue).joined(separator: " ")
    return Command.allCases.flatMap { command in
      let when =
        command == .run ? "not __fish_seen_subcommand_from \(others)" : "__fish_seen_subcommand_from \(command)"
      return ["complete -c wizard -n __fish_use_subcommand -a \(command) -d \"\(command.details.summary)\""]
        + options(of: command).map { option in
          let values = command.values(of: option).joined(separator: " ")
          let completion = values.isEmpty ? " -r" : " -x -a '\(values)'"
          let argument = option.details.value == nil ? "" : completion
          return "complete -c wizard -n '\(when)' -l \(option.rawValue)\(argument) -d \"\(option.details.summary)\""
        }
    }.joined(separator: "\n")
  }
}
