// swift-tools-version: 6.2
import PackageDescription

let package = Package(
  name: "Service",
  // In a package of your own, give the repository's URL in place of the path.
  dependencies: [.package(name: "FormEngine", path: "../..")],
  targets: [
    .executableTarget(
      name: "delivery",
      dependencies: [
        .product(name: "FormEngine", package: "FormEngine"), .product(name: "FormService", package: "FormEngine"),
      ])
  ]
)
