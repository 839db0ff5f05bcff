import FormService
import Foundation
import TestSupport
import Testing

struct BrandingTests {
  let client: Client

  init() throws {
    client = Client(try lunchForm()) { options in
      options.prefix = "/apply"
      for path in ["theme.css", "art/our logo.SVG", "track.js", "style.css"] {
        options.branding.assets[path] = Data(path.utf8)
      }
      options.branding.stylesheet = "theme.css"
      options.branding.logo = "art/our logo.SVG"
      options.branding.logoText = "A & B"
      options.branding.footerLinks = [Branding.Link("<Privacy>", to: "/privacy")]
    }
  }

  @Test(arguments: ["/apply/", "/apply/forms/test", "/apply/nowhere"]) func everyPageIsBranded(address: String) async {
    await client.visit(address)
    #expect(client.page.html.contains(#"href="/apply/assets/theme.css""#))
    #expect(client.page.html.contains(#"src="/apply/assets/art/our%20logo.SVG" alt="A &#38; B""#))
    #expect(client.page.html.contains(#"<footer><ul><li><a href="/privacy">&#60;Privacy&#62;</a>"#))
    #expect(
      client.lastHeaders["Content-Security-Policy"] == """
        default-src 'none'; style-src 'self'; script-src 'self'; connect-src 'self'; img-src data: 'self'; \
        form-action 'self'; base-uri 'none'; frame-ancestors 'none'; font-src 'self'
        """)
  }

  @Test(arguments: [("art/our%20logo.SVG", "image/svg+xml"), ("track.js", "application/octet-stream")])
  func anAssetHasItsTypeUnlessItIsAScript(path: String, type: String) async {
    #expect(await client.visit("/apply/assets/" + path).headers["Content-Type"] == type)
  }

  @Test func nothingButTheAssetsIsServedAndTheBuiltInOnesStay() async {
    #expect(await client.visit("/apply/assets/art/../theme.css").status == 404)
    await client.visit("/apply/assets/style.css")
    #expect(client.page.html.contains("--accent"))
  }
}
