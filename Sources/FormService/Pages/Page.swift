import FormEngine

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// The frame that every page shares.
struct Page {
  let site: Site
  let words: FormWords
  let title: String
  var header: Markup?
  /// The addresses of the form's pictures on this page.
  var images: [String] = []
  let content: Markup

  func response(status: Int = 200) -> ServiceResponse {
    let page: Markup = """
      <!doctype html>
      <html lang="\(words.shownLanguage)"\(if: words.isRightToLeft, " dir=\"rtl\"")><head><meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>\(title)</title><link rel="icon" href="data:,">
      <link rel="stylesheet" href="\(site.root)/assets/style.css">\(markup: site.stylesheet)\
      <script defer src="\(site.root)/assets/script.js"></script>
      </head><body>\(markup: header)<main>\(markup: site.logo)\(markup: content)</main>\
      \(markup: site.footer)</body></html>

      """
    var response = ServiceResponse(status: status, type: "text/html; charset=utf-8", body: page.html.utf8)
    response.headers["Content-Security-Policy"] = site.policy(imageSources: images.map(Self.source))
    return response
  }

  /// The site that a picture comes from, as a Content-Security-Policy names it.
  private static func source(of address: String) -> String {
    guard let parts = URLComponents(string: address), let host = parts.encodedHost,
      host.allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "." || $0 == "-") })
    else { return "'self'" }
    return (parts.scheme.map { $0 + "://" } ?? "") + host + (parts.port.map { ":\($0)" } ?? "")
  }

  static func index(of forms: [FormDefinition], for request: ServiceRequest, site: Site) -> Page {
    let links = forms.map { form -> Markup in
      let cover = form.cover(language: request.preferredLanguage(of: form))
      let title = cover.title ?? form.id
      let address = site.address(of: form)
      return "<li><a lang=\"\(cover.words.shownLanguage)\" dir=\"auto\" href=\"\(address)\">\(title)</a></li>"
    }
    let words = request.builtInWords
    let title = words.say(.forms)
    let content: Markup = "<section class=\"card\"><h1>\(title)</h1><ul class=\"index\">\(links)</ul></section>"
    return Page(site: site, words: words, title: title, content: content)
  }

  /// The policy keeps a posted form from being redirected to another site, so the way there is a page that moves on.
  static func leading(to address: String, in words: FormWords, site: Site) -> ServiceResponse {
    let target = address.asHeaderURL
    if target.hasPrefix("/"), !target.hasPrefix("//") { return .redirect(to: target) }
    let title = words.say(.submitted)
    let content: Markup = """
      <section class="card"><h1>\(title)</h1><p><a class="button" href="\(target)">\(words.next)</a></p></section>
      """
    var response = Page(site: site, words: words, title: title, content: content).response()
    response.headers["Refresh"] = "0; url=" + target
    return response
  }

  static func refusal(_ refusal: Refusal, in asked: FormWords, site: Site) -> Page {
    let words = refusal.isTranslated ? asked : .english
    let title = words.say(.thereIsAProblem)
    let content: Markup = """
      <section class="card"><h1>\(title)</h1>\(refusal.errors(in: words).compactMap { .paragraph($0.message) })
      <p><a href="\(site.root)/">\(words.say(.forms))</a></p></section>
      """
    return Page(site: site, words: words, title: title, content: content)
  }
}
