import FormEngine

/// Where the pages are, and what they share.
struct Site {
  /// The prefix as it starts a link.
  let root: String
  let branding: Branding

  /// No script is among them, so that a browser runs none of the host's assets.
  private static let types = [
    "css": "text/css; charset=utf-8", "html": "text/html; charset=utf-8", "txt": "text/plain; charset=utf-8",
    "pdf": "application/pdf", "svg": "image/svg+xml", "png": "image/png", "jpg": "image/jpeg", "jpeg": "image/jpeg",
    "gif": "image/gif", "webp": "image/webp", "avif": "image/avif", "ico": "image/x-icon",
    "woff": "font/woff", "woff2": "font/woff2", "ttf": "font/ttf", "otf": "font/otf",
  ]

  func address(of form: FormDefinition) -> String { "\(root)/forms/\(form.id.percentEncoded)" }

  func asset(at path: String) -> ServiceResponse? {
    switch path {
    case "style.css": return .asset(Assets.stylesheet.utf8, type: "text/css; charset=utf-8")
    case "script.js": return .asset(Assets.script.utf8, type: "text/javascript; charset=utf-8")
    default:
      guard let bytes = branding.assets[path] else { return nil }
      let ending = path.split(separator: ".").last?.lowercased() ?? ""
      var response = ServiceResponse.asset(bytes, type: Self.types[ending] ?? "application/octet-stream")
      response.headers["Content-Security-Policy"] = policy(imageSources: [])
      return response
    }
  }

  /// The host's assets may be pictures and fonts, and nothing else is let in for them.
  func policy(imageSources: [String]) -> String {
    guard !branding.assets.isEmpty else { return ServiceResponse.policy(imageSources: imageSources) }
    return ServiceResponse.policy(imageSources: imageSources + ["'self'"]) + "; font-src 'self'"
  }

  var stylesheet: Markup? { branding.stylesheet.map { "<link rel=\"stylesheet\" href=\"\(address(ofAsset: $0))\">" } }

  var logo: Markup? {
    branding.logo.map { "<img class=\"logo\" src=\"\(address(ofAsset: $0))\" alt=\"\(branding.logoText)\">" }
  }

  var footer: Markup? {
    let links: [Markup] = branding.footerLinks.map { "<li><a href=\"\($0.address)\">\($0.text)</a></li>" }
    guard !links.isEmpty || branding.footerText != nil else { return nil }
    return "<footer>\(if: !links.isEmpty, "<ul>\(links)</ul>")\(markup: .paragraph(branding.footerText))</footer>"
  }

  private func address(ofAsset path: String) -> String {
    root + "/assets/" + path.split(separator: "/").map { String($0).percentEncoded }.joined(separator: "/")
  }
}
