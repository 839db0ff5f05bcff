#if Workbooks
  import CWorkbook
  import FormEngine

  /// The tags and texts of one part of a workbook, in order. Names lose their prefixes, which differ between writers.
  final class XMLStream {
    struct Tag {
      let name: String
      fileprivate let attributes: [(name: String, value: String)]

      subscript(attribute: String) -> String? {
        attributes.indices.first { attributes[$0].name == attribute }.map { attributes[$0].value }
      }
    }

    enum Event {
      case start(Tag)
      case text(String)
      case end(String)
    }

    private(set) var bytesRead = 0
    private let archive: ZipArchive
    private let name: String
    private let parser: XML_Parser
    private var buffer = [UInt8](repeating: 0, count: 1 << 15)
    private var events: [Event] = []
    private var taken = 0
    private var depth = 0
    private var hasMore = true

    /// No other stream of the archive can be read after this.
    init(_ entry: ZipArchive.Entry, in archive: ZipArchive) throws(UnusableTable) {
      try archive.open(entry)
      self.archive = archive
      name = entry.name
      parser = XML_ParserCreate(nil)
      XML_SetUserData(parser, Unmanaged.passUnretained(self).toOpaque())
      XML_SetStartElementHandler(parser) { XMLStream.owner($0).begin($1, attributes: $2) }
      XML_SetEndElementHandler(parser) { XMLStream.owner($0).end($1) }
      XML_SetCharacterDataHandler(parser) { owner, text, count in
        let bytes = UnsafeRawBufferPointer(start: text, count: Int(count))
        XMLStream.owner(owner).events.append(.text(String(decoding: bytes, as: UTF8.self)))
      }
      // No workbook has a document type, whose entities could swell without end.
      XML_SetStartDoctypeDeclHandler(parser) { owner, _, _, _, _ in XML_StopParser(XMLStream.owner(owner).parser, 0) }
    }

    deinit { XML_ParserFree(parser) }

    /// It is `nil` at the end.
    func next() throws(UnusableTable) -> Event? {
      let start = bytesRead
      while taken == events.count, hasMore {
        events.removeAll(keepingCapacity: true)
        taken = 0
        let count = try archive.read(into: &buffer)
        bytesRead += count
        hasMore = count > 0
        let status = buffer.withUnsafeBytes {
          XML_Parse(parser, $0.baseAddress?.assumingMemoryBound(to: CChar.self), Int32(count), hasMore ? 0 : 1)
        }
        guard status == XML_STATUS_OK, bytesRead - start <= WorkbookLimits.tagBytes else {
          throw UnusableTable("the workbook is damaged in \(name.clipped()); save it again")
        }
      }
      guard taken < events.count else { return nil }
      taken += 1
      return events[taken - 1]
    }

    /// The next opening tag, whatever it is in.
    func nextTag() throws(UnusableTable) -> Tag? {
      while let event = try next() {
        if case .start(let tag) = event { return tag }
      }
      return nil
    }

    private static func owner(_ pointer: UnsafeMutableRawPointer?) -> XMLStream {
      Unmanaged<XMLStream>.fromOpaque(pointer!).takeUnretainedValue()
    }

    private func begin(_ name: UnsafePointer<CChar>?, attributes list: UnsafeMutablePointer<UnsafePointer<CChar>?>?) {
      depth += 1
      if depth > Limits.nesting { XML_StopParser(parser, 0) }
      let attributes = (0..<Int(XML_GetSpecifiedAttributeCount(parser)) / 2).map { place in
        (name: Self.withoutPrefix(list?[place * 2]), value: list?[place * 2 + 1].map(String.init(cString:)) ?? "")
      }
      events.append(.start(Tag(name: Self.withoutPrefix(name), attributes: attributes)))
    }

    private func end(_ name: UnsafePointer<CChar>?) {
      depth -= 1
      events.append(.end(Self.withoutPrefix(name)))
    }

    private static let letters = (0..<128).map { String(Unicode.Scalar(UInt8($0))) }

    private static func withoutPrefix(_ name: UnsafePointer<CChar>?) -> String {
      guard let name else { return "" }
      // A sheet is nearly all cells, whose tags and attributes have one letter.
      if name[0] > 0, name[1] == 0 { return letters[Int(name[0])] }
      return String(cString: strchr(name, Int32(UInt8(ascii: ":"))).map { UnsafePointer($0) + 1 } ?? name)
    }
  }

  extension XMLStream {
    /// The text of the element that has just begun, up to its end.
    ///
    /// - Parameter inner: The name of the elements inside it that hold the text, as the runs of a rich text do.
    func text(endingAt name: String, in inner: String? = nil) throws(UnusableTable) -> String {
      var text = ""
      var isInside = inner == nil
      // A Japanese text comes with its reading, which is no part of it.
      var isInReading = false
      while let event = try next() {
        switch event {
        case .end(name): return text.withoutWorkbookEscapes
        case .start(let tag) where tag.name == "rPh": isInReading = true
        case .end("rPh"): isInReading = false
        case .start(let tag) where tag.name == inner: isInside = !isInReading
        case .end(let ended) where ended == inner: isInside = false
        case .text(let piece) where isInside: text += piece
        default: break
        }
        guard text.utf8.count <= Limits.answersBytes else {
          throw UnusableTable("a cell is larger than the limit of \(Limits.answersBytes >> 20) MiB")
        }
      }
      return text
    }
  }

  extension String {
    /// A workbook writes a character that XML cannot hold as `_x000D_`.
    fileprivate var withoutWorkbookEscapes: String {
      guard withCString({ strstr($0, "_x") != nil }) else { return self }
      var units: [UInt16] = []
      var rest = Array(utf16)[...]
      while let unit = rest.first {
        let start = String(decoding: rest.prefix(unit == 95 ? 7 : 0), as: UTF16.self)
        let isEscape = start.utf8.count == 7 && start.hasPrefix("_x") && start.hasSuffix("_")
        let escaped = isEscape ? UInt16(start.dropFirst(2).dropLast(), radix: 16) : nil
        units.append(escaped ?? unit)
        rest = rest.dropFirst(escaped == nil ? 1 : 7)
      }
      return String(decoding: units, as: UTF16.self)
    }
  }
#endif
