// swift-tools-version: 6.2
import PackageDescription

let package = Package(
  name: "AppModel",
  platforms: [.macOS(.v15), .iOS(.v18)],
  products: [.library(name: "AppModel", targets: ["AppModel"])],
  // In a package of your own, give the repository's URL in place of the path.
  dependencies: [.package(name: "FormEngine", path: "../..")],
  targets: [
    .target(
      name: "AppModel",
      dependencies: [
        .product(name: "FormEngine", package: "FormEngine"), .product(name: "FormObservation", package: "FormEngine"),
      ]),
    .testTarget(
      name: "AppModelTests", dependencies: ["AppModel", .product(name: "FormTesting", package: "FormEngine")]),
  ]
)
