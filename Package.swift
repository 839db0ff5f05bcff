// swift-tools-version: 6.2.3
import PackageDescription

let package = Package(
  name: "FormEngine",
  platforms: [.macOS(.v15), .iOS(.v18), .macCatalyst(.v18), .tvOS(.v18), .visionOS(.v2)],
  products: [
    .library(name: "FormEngine", targets: ["FormEngine"]),
    .library(name: "FormPrompt", targets: ["FormPrompt"]),
    .library(name: "FormService", targets: ["FormService"]),
    .library(name: "FormObservation", targets: ["FormObservation"]),
    .library(name: "FormTesting", targets: ["FormTesting"]),
    .executable(name: "wizard", targets: ["wizard"]),
  ],
  traits: [
    .trait(name: "Workbooks", description: "Lets wizard read .xlsx files, through minizip and expat.")
  ],
  targets: [
    .target(name: "FormEngine"),
    .systemLibrary(name: "CWorkbook", providers: [.apt(["libminizip-dev", "libexpat1-dev", "zlib1g-dev"])]),
    .target(
      name: "FormTools",
      dependencies: ["FormEngine", .target(name: "CWorkbook", condition: .when(traits: ["Workbooks"]))]),
    .target(name: "FormImport", dependencies: ["FormEngine", "FormTools"]),
    .target(name: "FormService", dependencies: ["FormEngine"], packageAccess: false),
    .target(name: "FormObservation", dependencies: ["FormEngine"], packageAccess: false),
    .target(name: "FormTesting", dependencies: ["FormEngine", "FormTools"]),
    .systemLibrary(name: "CReadline", providers: [.apt(["libreadline-dev"])]),
    .target(name: "FormSystem", dependencies: ["FormEngine"]),
    .target(name: "FormPrompt", dependencies: ["FormEngine", "FormSystem", "CReadline"], packageAccess: false),
    .executableTarget(
      name: "wizard", dependencies: ["FormEngine", "FormImport", "FormPrompt", "FormSystem", "FormTools"]),
    .executableTarget(name: "session-benchmark", dependencies: ["FormEngine"], path: "Benchmarks/Sessions"),
    .target(name: "TestSupport", dependencies: ["FormEngine"], path: "Tests/Support"),
    .executableTarget(
      name: "differences-probe", dependencies: ["FormService", "TestSupport"], path: "Tests/Differences"),
    .testTarget(name: "FormEngineTests", dependencies: ["FormEngine", "TestSupport"]),
    .testTarget(name: "FormPromptTests", dependencies: ["FormPrompt", "TestSupport"]),
    .testTarget(name: "FormToolsTests", dependencies: ["FormTools", "TestSupport"]),
    .testTarget(name: "FormImportTests", dependencies: ["FormImport", "TestSupport"], exclude: ["Surveys"]),
    .testTarget(name: "FormObservationTests", dependencies: ["FormObservation", "TestSupport"]),
    .testTarget(name: "FormTestingTests", dependencies: ["FormTesting", "TestSupport"]),
    .testTarget(name: "FormServiceTests", dependencies: ["FormService", "TestSupport"]),
  ]
)
