import FormEngine
import FormImport
import TestSupport
import Testing

/// Each expected value is what JavaRosa 5.1.0 gives, in our spelling.
struct XPathTests {
  private static let questions = """
    integer | i
    integer | none
    decimal | d
    text | t
    text | e
    select_one yn | y
    select_one codes | z
    select_one abc | s
    select_multiple abc | m
    date | a
    date | b
    time | clock
    geopoint | place
    begin_repeat | r
    integer | x
    text | word
    end_repeat
    """
  private static let answers = """
    {`i`: 7, `d`: -2.5, `t`: `12`, `y`: `0`, `z`: `01`, `s`: `b`, `m`: [`a`, `c`], `a`: `2024-03-04`, `clock`: `18:00`,
     `place`: `10.5 -20.25 30 4`, `r`: [{`x`: 1, `word`: `5`}, {`word`: `no`}, {`x`: 4, `word`: `2`}]}
    """

  private func value(of expression: String) throws -> String {
    let sheets = Sheets(rows: Self.questions + "\ncalculate | c | calculation: \(expression)")
    return try sheets.data(for: Self.answers)["c"].spelling ?? ""
  }

  @Test(arguments: [
    ("if(${i} > 1, ${none} * 7, 'NA')", ""),
    ("${e} = ''", "true"),
    ("${none} = ''", "true"),
    ("${e} = ${none}", "true"),
    ("${none} != ${none}", "false"),
    ("${none} + 1", ""),
    ("${none} < 1", "false"),
    ("${none} = 0", "false"),
    ("${none} != 0", "true"),
    ("(${none} + 1) = ''", "false"),
    ("concat(${t}, ${e}, '!')", "12!"),
    ("concat(${none} + 1, '')", "NaN"),
    ("string-length(${e})", "0"),
    ("contains(${e}, 'a')", "false"),
    ("regex(${e}, '[0-9]*')", "true"),
    ("coalesce(${e}, ${i})", "7"),
    ("coalesce(substr(${t}, 5), 'short')", "short"),
    ("min(${none}, ${i})", "7"),
  ]) func blanks(expression: String, expected: String) throws { #expect(try value(of: expression) == expected) }

  @Test(arguments: [
    ("${t} + 1", "13"),
    ("${i} = '7.0'", "true"),
    ("${t} > '9'", "true"),
    ("${z} = 1", "true"),
    ("${y} = '00'", "false"),
    ("boolean(${y})", "true"),
    ("boolean(${i} - 7)", "false"),
    ("if(${i} > 9, 'a', 0)", "0"),
    ("if(${y} = '0', '1', '0') + 1", "2"),
    ("(${i} > 1) + 1", "2"),
    ("not(if(${i}, ${i} > 9, 'yes'))", "true"),
  ]) func kindsMix(expression: String, expected: String) throws { #expect(try value(of: expression) == expected) }

  @Test(arguments: [
    ("${m} = 'a'", "false"),
    ("${m} = 'a c'", "true"),
    ("selected(${m}, 'c')", "true"),
    ("selected(${m}, ${s})", "false"),
    ("selected(${s}, 'gone')", "false"),
    ("count-selected(${m})", "2"),
    ("selected-at(${m}, 1)", "c"),
    ("jr:choice-name(${s}, '${s}')", "Bee"),
    ("jr:choice-name('c', '${s}')", "Cee"),
    ("selected-at(${place}, 1)", "-20.25"),
    ("instance('abc')/root/item[name = ${s}]/weight * 2", "5"),
    ("count(instance('abc')/root/item[side = 'x'])", "2"),
    ("sum(instance('abc')/root/item[selected(${m}, name)]/weight)", "5"),
    ("instance('abc')/root/item[side = substr('xy', 0, ${i} - 6)][position() = 2]/label", "Bee"),
    ("count(instance('yn')/root/item[side = ${e}])", "2"),
  ]) func choices(expression: String, expected: String) throws { #expect(try value(of: expression) == expected) }

  @Test(arguments: [
    ("${i} div 2", "3.5"),
    ("int(${d})", "-2"),
    ("round(${d})", "-2"),
    ("round(${i} div 3, 2)", "2.33"),
    ("${d} mod 2", "-0.5"),
    ("int(${i} div 3 * 3)", "7"),
    ("${i} div 3 * 3 = 7", "true"),
    ("pow(${d}, 2)", "6.25"),
    ("${i} mod (${i} - 7)", ""),
    ("checklist(2, -1, ${i}, ${e}, ${y})", "true"),
  ]) func numbers(expression: String, expected: String) throws { #expect(try value(of: expression) == expected) }

  @Test(arguments: [
    ("substr(${t}, -1)", "2"),
    ("normalize-space(concat(${e}, ' ', ${e})) = ''", "true"),
    ("count-selected(concat(${t}, ' ', ${e}))", "1"),
    (#"regex('a\u', 'a\\u')"#, "true"),
    ("substring-before('a-b', '-')", "a"),
    ("substring-after(${t}, 'x')", ""),
    ("ends-with(${t}, '2')", "true"),
    ("translate(${t}, '12', 'a')", "a"),
    ("join('-', ${t}, ${e}, ${i})", "12--7"),
  ]) func texts(expression: String, expected: String) throws { #expect(try value(of: expression) == expected) }

  @Test(arguments: [
    ("number(${a})", "19786"),
    ("date('2024-03-14') - ${a}", "10"),
    ("date(${a} + 30)", "2024-04-03"),
    ("${a} > ${b}", "false"),
    ("${a} > '2020-01-01'", "false"),
    ("date(1)", "1970-01-02"),
    ("decimal-time(${clock})", "0.75"),
    ("format-date(${a}, '%a %e %b %y, %d/%m')", "Mon 4 Mar 24, 04/03"),
    ("format-date(${b}, '%Y!')", ""),
  ]) func dates(expression: String, expected: String) throws { #expect(try value(of: expression) == expected) }

  @Test(arguments: [
    ("sum(${x})", "5"),
    ("sum(${word})", "7"),
    ("count(${x})", "3"),
    ("count-non-empty(${x})", "2"),
    ("count(${r}[x > 1])", "1"),
    ("count(${x}[. > 0])", "2"),
    ("${r}[position() = 3]/word", "2"),
    ("indexed-repeat(${x}, ${r}, 3)", "4"),
    ("indexed-repeat(${x}, ${r}, 4)", ""),
    ("indexed-repeat(${x}, ${r}, 0)", "1"),
    ("join(',', ${word})", "5,no,2"),
    ("position(..)", "1"),
    ("/data/t", "12"),
  ]) func repeats(expression: String, expected: String) throws { #expect(try value(of: expression) == expected) }

  @Test(arguments: ["${s}=‘b’and(${i}>1)or(false())", "selected (${s}, “b”)", "${i}\u{A0}>  .5", "--${i} = 7."])
  func spellings(expression: String) throws { #expect(try value(of: expression) == "true") }

  @Test func aLongChainOfIfsIsOneChoice() throws {
    let chain = (1...200).reversed().reduce("0") { "if(${i} = \($1), \($1 * 2), \($0))" }
    #expect(try value(of: chain) == "14")
  }

  @Test(arguments: [
    ("sum(${r}[x > 1][position() < 2]/x)", "after another predicate"),
    ("${i} +", "has a syntax error at its end"),
    ("sqrt(${i})", "calls sqrt()"),
    ("${wrod}", "did you mean 'word'?"),
    ("regex(${t}, '(?=a)')", "lookaround"),
    ("${c} + 1", "has no value yet"),
    ("1 div ${i}", "may divide by zero"),
    ("${s} = 'bee'", "which the list 'abc' does not have"),
    ("${x}", "outside its repeat"),
    ("once(${i})", "once()"),
    (String(repeating: "(", count: 999), "nested more than"),
    ("pulldata('gone', 'a', 'b', ${t})", "gone.csv"),
  ]) func whatDiffersIsSaidWithItsCell(expression: String, words: String) throws {
    let reports = try Sheets(rows: Self.questions + "\ncalculate | c | calculation: \(expression)").imported().reports
    #expect(reports.count == 1)
    #expect(reports.first?.hasPrefix("f: sheet 'survey', row 19, column 'calculation': warning: question 'c'") == true)
    #expect(reports.first?.includes(words) == true, "\(reports)")
  }
}
