import FormEngine

/// A list or one of its items, as a button or a link names it: the step's id, then places from 0.
struct ItemAddress {
  let step: String
  let places: [Int]

  var text: String { ([step] + places.map(String.init)).joined(separator: "/") }
  var item: Int { places.last ?? 0 }
  /// The places around the item.
  var parents: [Int] { places.dropLast() }
}

extension ItemAddress {
  init(_ text: String) {
    let parts = text.split(separator: "/")
    self.init(step: parts.first.map(String.init) ?? "", places: parts.dropFirst().map { Int($0) ?? -1 })
  }

  init(of section: ReviewSection) { self.init(step: section.step, places: section.parents + [section.item ?? 0]) }

  init(listOf section: ReviewSection) { self.init(step: section.step, places: section.parents) }
}
