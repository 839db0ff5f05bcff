import FormEngine
import FormService

struct Arguments {
  enum Command { case serve, export, help, version }

  static let help = """
    Usage: wizard-server FORM... [OPTION...]
           wizard-server export [--store STORE] [--files DIR]

    Serves forms as web pages and as a JSON API. 'export' prints the submitted
    results as JSON Lines, and with --files saves their files, each as DIR/SHA256.

    Options:
      --port N           the default is 8080; 0 takes any free port
      --store STORE      an SQLite file or a postgres:// URL; the default is wizard.sqlite
      --host ADDRESS     the address to listen on; the default is 127.0.0.1
      --prefix PATH      serve everything under this path
      --input ID=VALUE   a value for the input of that id, in every form that has it
      --today DATE       today's date; the default is the local one
      --max-drafts N     the most unsubmitted drafts; the default is 100000
      --draft-days N     how long an untouched draft is kept; the default is 30
      --max-files MIB    the most that one draft's files may come to; the default is 100
      --timeout SECONDS  the most time for one request, or for 64 KiB of a file; the default is 30
      --secure-cookies   send cookies only over HTTPS
      --help, --version
    """

  private(set) var command = Command.serve
  private(set) var forms: [String] = []
  private(set) var store = "wizard.sqlite"
  private(set) var filesFolder: String?
  private(set) var host = "127.0.0.1"
  private(set) var port = 8080
  private(set) var timeout = 30
  private(set) var inputs: [String: FormValue] = [:]
  private(set) var today: CalendarDate?
  private(set) var options = FormService.Options()

  init(_ words: [String]) throws {
    var rest = words[...]
    while let word = rest.popFirst() {
      guard word.hasPrefix("-") else {
        if word == "export", forms.isEmpty, command == .serve { command = .export } else { forms.append(word) }
        continue
      }
      let parts = word.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
      try take(parts[0]) {
        guard let value = parts.count > 1 ? parts[1] : rest.popFirst(), !value.isEmpty else {
          throw Failure.usage("\(parts[0]) needs a value")
        }
        return value
      }
    }
    if command == .serve, forms.isEmpty { throw Failure.usage("name at least one form") }
    if command == .serve, filesFolder != nil { throw Failure.usage("--files is for 'export'") }
    if command == .export, !forms.isEmpty { throw Failure.usage("'export' takes no forms") }
  }

  private mutating func take(_ option: String, value: () throws -> String) throws {
    func number(in range: ClosedRange<Int>) throws -> Int {
      guard let number = Int(try value()), range.contains(number) else {
        throw Failure.usage("\(option) must be a number from \(range.lowerBound) to \(range.upperBound)")
      }
      return number
    }
    switch option {
    case "--help", "-h": command = .help
    case "--version": command = .version
    case "--port": port = try number(in: 0...65_535)
    case "--store": store = try value()
    case "--host": host = try value()
    case "--prefix": options.prefix = try value()
    case "--max-drafts": options.liveDraftLimit = try number(in: 1...1_000_000_000)
    case "--draft-days": options.draftLifetime = .seconds(try number(in: 1...3650) * 86_400)
    case "--max-files": options.draftFilesLimit = try number(in: 1...1_000_000) << 20
    case "--files": filesFolder = try value()
    case "--timeout": timeout = try number(in: 1...3600)
    case "--secure-cookies": options.usesSecureCookies = true
    case "--today":
      today = CalendarDate(try value())
      if today == nil { throw Failure.usage("--today must be a real date, such as 2026-12-25") }
    case "--input":
      let pair = try value().split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
      guard pair.count == 2 else { throw Failure.usage("write it as --input ID=VALUE") }
      inputs[pair[0]] = FormValue(pair[1])
    default: throw Failure.usage("there is no option \(option)")
    }
  }
}
