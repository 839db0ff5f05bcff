import FormEngine
import FormService

struct Arguments {
  enum Command: String { case export, deliveries, erase, migrate }

  enum Question { case help, version }

  /// It is `nil` for serving.
  private(set) var command: Command?
  private(set) var question: Question?
  /// The forms to serve, or a command's references.
  private(set) var operands: [String] = []
  private(set) var store = "wizard.sqlite"

  private(set) var host = "127.0.0.1"
  private(set) var port = 8080
  private(set) var metricsPort: Int?
  private(set) var timeout = 30
  private(set) var inputs: [String: FormValue] = [:]
  private(set) var inputHeaders: [String: String] = [:]
  private(set) var lists: [String: String] = [:]
  private(set) var timeZone: String?
  private(set) var hasOneTimeZone = false
  private(set) var today: CalendarDate?
  private(set) var ownerHeader: String?
  private(set) var webhook: String?
  private(set) var options = FormService.Options()
  private(set) var brandingFiles = BrandingFiles()

  private(set) var export = Export()
  private(set) var retries = false

  init(_ words: [String]) throws {
    var rest = words[...]
    var owners: [(option: String, command: Command)] = []
    while let word = rest.popFirst() {
      guard word.hasPrefix("-") else {
        if command == nil, operands.isEmpty, let named = Command(rawValue: word) {
          command = named
        } else {
          operands.append(word)
        }
        continue
      }
      let option = Option(word) { rest.popFirst() }
      if try takeForExport(option) {
        owners.append((option.name, .export))
      } else if option.name == "--retry" {
        retries = true
        owners.append((option.name, .deliveries))
      } else {
        try take(option)
      }
    }
    guard question == nil else { return }
    if let stray = owners.first(where: { $0.command != command }) {
      throw Failure.usage("\(stray.option) is for '\(stray.command)'")
    }
    try checkOperands()
  }

  private func checkOperands() throws {
    switch command {
    case .erase where operands.isEmpty: throw Failure.usage("name at least one reference")
    case .export where !operands.isEmpty: throw Failure.usage("'export' takes no forms; choose one with --form ID")
    case .migrate where !operands.isEmpty: throw Failure.usage("'migrate' takes no forms")
    case .deliveries where !operands.isEmpty && !retries: throw Failure.usage("references are for --retry")
    default: break
    }
  }

  private mutating func takeForExport(_ option: Option) throws -> Bool {
    switch option.name {
    case "--form": export.form = try option.value()
    case "--after": export.after = try option.number(in: 0...Int.max)
    case "--files": export.filesFolder = try option.value()
    case "--output": export.tablesFolder = try option.value()
    case "--format":
      guard let format = Export.Format(rawValue: try option.value().lowercased()) else {
        throw Failure.usage("--format must be jsonl or csv")
      }
      export.format = format
    default: return false
    }
    return true
  }

  private mutating func take(_ option: Option) throws {
    switch option.name {
    case "--help", "-h": question = .help
    case "--version": question = .version
    case "--store": store = try option.value()

    case "--port": port = try option.number(in: 0...65_535)
    case "--host": host = try option.value()
    case "--prefix": options.prefix = try option.value()
    case "--secure-cookies": options.usesSecureCookies = true
    case "--metrics-port": metricsPort = try option.number(in: 0...65_535)
    case "--timeout": timeout = try option.number(in: 1...3600)

    case "--input":
      let (id, value) = try option.pair("ID=VALUE")
      inputs[id] = FormValue(value)
    case "--input-header":
      let (id, name) = try option.pair("ID=NAME")
      inputHeaders[id] = try option.headerName(name)
    case "--list":
      let (name, path) = try option.pair("NAME=FILE")
      lists[name] = path
    case "--time-zone": timeZone = try option.value()
    case "--one-time-zone": hasOneTimeZone = true
    case "--today":
      today = CalendarDate(try option.value())
      if today == nil { throw Failure.usage("--today must be a real date, such as 2026-12-25") }

    case "--owner-header": ownerHeader = try option.headerName(option.value())
    case "--max-drafts": options.liveDraftLimit = try option.number(in: 1...1_000_000_000)
    case "--max-files": options.draftFilesLimit = try option.number(in: 1...1_000_000) << 20
    case "--draft-days": options.draftLifetime = .seconds(try option.number(in: 1...3650) * 86_400)
    case "--result-days": options.resultLifetime = .seconds(try option.number(in: 1...36_500) * 86_400)
    case "--webhook": webhook = try option.value()

    case "--stylesheet": brandingFiles.stylesheet = try option.value()
    case "--logo": brandingFiles.logo = try option.value()
    case "--assets": brandingFiles.folder = try option.value()
    case "--logo-text": options.branding.logoText = try option.value()
    case "--footer": options.branding.footerText = try option.value()
    case "--footer-link":
      let (text, address) = try option.pair("TEXT=URL")
      guard !text.isEmpty, ["/", "https://", "http://", "mailto:", "tel:"].contains(where: address.hasPrefix) else {
        throw Failure.usage(
          "--footer-link needs some text, and a URL that starts with /, https://, http://, mailto: or tel:")
      }
      options.branding.footerLinks.append(Branding.Link(text, to: address))
    default: throw Failure.usage("there is no option \(option.name)")
    }
  }
}
