import FormEngine

/// Where the pages are, and what they share.
struct Site {
  /// The prefix as it starts a link.
  let root: String

  func address(of form: FormDefinition) -> String { "\(root)/forms/\(form.id.percentEncoded)" }

  func asset(at path: String) -> ServiceResponse? {
    switch path {
    case "style.css": .asset(PackageResources.style_css, type: "text/css")
    case "script.js": .asset(PackageResources.script_js, type: "text/javascript")
    default: nil
    }
  }
}
