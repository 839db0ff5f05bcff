#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// What makes the pages the host's own.
///
/// ```swift
/// options.branding.assets = ["theme.css": Data(":root { --accent: #00703c }".utf8)]
/// options.branding.stylesheet = "theme.css"
/// options.branding.footerLinks = [Branding.Link("Privacy", to: "https://example.org/privacy")]
/// ```
public struct Branding: Sendable {
  /// A link in the footer.
  public struct Link: Sendable {
    let text: String
    let address: String

    /// Creates a link.
    public init(_ text: String, to address: String) {
      self.text = text
      self.address = address
    }
  }

  /// Files by their paths below `/assets/`. `style.css` and `script.js` are the service's own, and cannot be replaced.
  public var assets: [String: Data] = [:]
  /// The path of the asset that is loaded after the built-in stylesheet.
  public var stylesheet: String?
  /// The path of the asset that is shown at the top of each page.
  public var logo: String?
  /// What the logo says, for those who cannot see it.
  public var logoText = ""
  /// The words at the foot of each page.
  public var footerText: String?
  /// The links at the foot of each page.
  public var footerLinks: [Link] = []

  /// Creates no branding.
  public init() {}
}
