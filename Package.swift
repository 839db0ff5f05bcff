// swift-tools-version: 6.2
import PackageDescription

let package = Package(
  name: "FormEngine",
  platforms: [.macOS(.v15)],
  products: [
    .library(name: "FormEngine", targets: ["FormEngine"]),
    .executable(name: "wizard", targets: ["wizard"]),
  ],
  targets: [
    .target(name: "FormEngine"),
    .target(name: "FormTools", dependencies: ["FormEngine"]),
    .systemLibrary(name: "CReadline", providers: [.apt(["libreadline-dev"])]),
    .executableTarget(name: "wizard", dependencies: ["FormEngine", "FormTools", "CReadline"]),
  ]
)
