/// The answers of one step, or of one item of a repeat, as people read them.
///
/// A group, and each item of a repeating group, is a section with no rows. Those of its steps follow, one level deeper.
public struct ReviewSection: Hashable, Identifiable, Sendable, Codable {
  /// One answered or computed field.
  public struct Row: Hashable, Identifiable, Sendable, Codable {
    /// A name for ``FormSession/edit(id:)``. Unlike ``path``, no two rows share one.
    public let id: String
    /// Where the answer stands, as in errors.
    public let path: String
    /// The question.
    public let label: String
    /// The value in the session's language: masked if it is sensitive, and empty if it was left blank.
    public let text: String
    /// Whether the value was computed, and so cannot be changed.
    public let isComputed: Bool
    /// The labels of the uses of blocks that the question is in, the outermost first.
    public internal(set) var blockLabels: [String] = []
  }

  /// The step's id, for ``FormSession/edit(step:item:in:)``.
  public let step: String
  /// The item of a repeat, from 0.
  public let item: Int?
  /// The places of the items around ``item``, or around the list if there is no item, the outermost first.
  public let parents: [Int]
  /// How many sections it is nested in.
  public let depth: Int
  /// The step's heading, or the item's name.
  public let title: String?
  /// The answers, in order.
  public let rows: [Row]
  /// Whether ``FormSession/removeItem(_:from:)`` would remove this item.
  public internal(set) var canRemove = false
  /// On a repeat's last section, the label for ``FormSession/addItem(to:)`` if there is room for another.
  public internal(set) var addLabel: String?

  /// The ``FormScreen/id`` of the screen that these answers are on.
  public var id: String { ScreenID.page(step: step, places: parents + (item.map { [$0] } ?? [])) }
}

extension ReviewSection.Row {
  /// Decodes a row. An earlier version did not write its id, and then the path stands in.
  public init(from decoder: any Decoder) throws {
    let container = try decoder.container(keyedBy: CodingKeys.self)
    path = try container.decode(String.self, forKey: .path)
    label = try container.decode(String.self, forKey: .label)
    text = try container.decode(String.self, forKey: .text)
    isComputed = try container.decode(Bool.self, forKey: .isComputed)
    id = try container.decodeIfPresent(String.self, forKey: .id) ?? path
    blockLabels = try container.decodeIfPresent([String].self, forKey: .blockLabels) ?? []
  }
}

extension ReviewSection {
  /// Decodes a section. Keys that an earlier version did not write may be missing.
  public init(from decoder: any Decoder) throws {
    let container = try decoder.container(keyedBy: CodingKeys.self)
    step = try container.decode(String.self, forKey: .step)
    item = try container.decodeIfPresent(Int.self, forKey: .item)
    parents = try container.decodeIfPresent([Int].self, forKey: .parents) ?? []
    depth = try container.decodeIfPresent(Int.self, forKey: .depth) ?? 0
    title = try container.decodeIfPresent(String.self, forKey: .title)
    rows = try container.decode([Row].self, forKey: .rows)
    canRemove = try container.decode(Bool.self, forKey: .canRemove)
    addLabel = try container.decodeIfPresent(String.self, forKey: .addLabel)
  }
}
