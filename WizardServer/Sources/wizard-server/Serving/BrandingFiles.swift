import FormService
import FoundationEssentials

/// The files that brand the pages. They are read once, so no request ever names a path on this machine.
struct BrandingFiles {
  private static let mostBytes = 64 << 20

  var stylesheet: String?
  var logo: String?
  var folder: String?

  func load(into branding: inout Branding) throws {
    var paths = try assetPaths()
    // Beside the assets, so that a stylesheet can name them as it does in their folder.
    if let stylesheet {
      branding.stylesheet = "site-style.css"
      paths["site-style.css"] = stylesheet
    }
    if let logo {
      let name = "site-logo." + URL(filePath: logo).pathExtension
      branding.logo = name
      paths[name] = logo
    }
    var bytes = 0
    for (name, path) in paths {
      let size = try? FileManager.default.attributesOfItem(atPath: Self.resolved(path))[.size] as? UInt
      bytes += Int(size ?? 0)
      guard bytes <= Self.mostBytes else {
        throw Failure(description: "the assets come to more than \(Self.mostBytes >> 20) MiB")
      }
      guard let content = FileManager.default.contents(atPath: path) else {
        throw Failure(description: "\(path) cannot be read")
      }
      branding.assets[name] = content
    }
  }

  /// The folder's files by their names, but for hidden ones and links that lead out of it.
  private func assetPaths() throws -> [String: String] {
    guard let folder else { return [:] }
    let root = Self.resolved(folder)
    guard let names = try? FileManager.default.subpathsOfDirectory(atPath: root) else {
      throw Failure(description: "there is no folder \(folder)")
    }
    var paths: [String: String] = [:]
    for name in names where !name.split(separator: "/").contains(where: { $0.hasPrefix(".") }) {
      let path = Self.resolved(root + "/" + name)
      let type = try? FileManager.default.attributesOfItem(atPath: path)[.type] as? FileAttributeType
      if path.hasPrefix(root + "/"), type == .typeRegular { paths[name] = path }
    }
    return paths
  }

  private static func resolved(_ path: String) -> String { URL(filePath: path).resolvingSymlinksInPath().path }
}
