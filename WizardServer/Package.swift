// swift-tools-version: 6.2.3
import PackageDescription

let service = Target.Dependency.product(name: "FormService", package: "FormEngine")

let package = Package(
  name: "WizardServer",
  products: [.executable(name: "wizard-server", targets: ["wizard-server"])],
  dependencies: [.package(name: "FormEngine", path: "..")],
  targets: [
    .systemLibrary(name: "CMicrohttpd", providers: [.apt(["libmicrohttpd-dev"])]),
    .systemLibrary(name: "CCurl", providers: [.apt(["libcurl4-openssl-dev"])]),
    .systemLibrary(name: "CSQLite", providers: [.apt(["libsqlite3-dev"])]),
    .systemLibrary(name: "CPostgres", providers: [.apt(["libpq-dev"])]),
    .target(name: "SQLStore", dependencies: [service, "CSQLite", "CPostgres"]),
    .executableTarget(
      name: "wizard-server",
      dependencies: [.product(name: "FormEngine", package: "FormEngine"), service, "SQLStore", "CMicrohttpd", "CCurl"]),
    .testTarget(name: "SQLStoreTests", dependencies: ["SQLStore", service]),
  ]
)
