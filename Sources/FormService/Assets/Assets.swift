/// What the service serves besides forms.
///
/// They are literals because SwiftPM's `embedInCode` is reported to fail in builds for several architectures, and a
/// bundle would have to be shipped beside the binary.
enum Assets {}
