extension String {
  /// The text as a literal of an expression.
  package var asExpressionLiteral: String {
    "'" + unicodeScalars.map { $0 == "'" || $0 == "\\" ? "\\\($0)" : String($0) }.joined() + "'"
  }
}
