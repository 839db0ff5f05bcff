/// The endings that a file question accepts where its source names only a kind of file.
enum FileEndings {
  static let images = ["jpg", "jpeg", "png", "gif", "webp", "heic", "bmp", "tif", "tiff", "svg"]
}
