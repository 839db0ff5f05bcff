/// Lists steps or fields one after another, with `if` and `for` where needed.
@resultBuilder
public enum FormBuilder<Element> {
  /// Takes one element.
  public static func buildExpression(_ element: Element) -> [Element] { [element] }
  /// Takes several elements, such as another form's steps.
  public static func buildExpression(_ elements: [Element]) -> [Element] { elements }
  /// Joins the statements of a block.
  public static func buildBlock(_ parts: [Element]...) -> [Element] { parts.flatMap { $0 } }
  /// Supports `if` without `else`.
  public static func buildOptional(_ part: [Element]?) -> [Element] { part ?? [] }
  /// Supports the first branch of `if` or `switch`.
  public static func buildEither(first part: [Element]) -> [Element] { part }
  /// Supports the other branches of `if` or `switch`.
  public static func buildEither(second part: [Element]) -> [Element] { part }
  /// Supports `for`.
  public static func buildArray(_ parts: [[Element]]) -> [Element] { parts.flatMap { $0 } }
}
