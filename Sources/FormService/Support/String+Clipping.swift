extension String {
  /// Its start, with "…" if there was more.
  func clipped(to length: Int) -> String {
    let start = String(unicodeScalars.prefix(length))
    return start.utf8.count == utf8.count ? self : start + "…"
  }
}
