import FormService
import Foundation
import TestSupport
import Testing

struct ResultTableTests {
  /// The lines of each table, with R for the reference and without the columns that every result has.
  private func tables(of answers: String..., form: String = "f", splits: Bool = true) throws -> [String: [String]] {
    let results = answers.enumerated().map { index, answers in
      StoredResult(
        id: index + 1, draftID: "0", submitted: Date(timeIntervalSince1970: 0),
        result: quoted("{`form`:`\(form)`,`version`:1,`outcome`:`completed`,`answers`:\(answers)}"))
    }
    var layout = ResultTables(splits: splits)
    for result in results { try layout.include(result) }
    var tables = layout.headers.mapValues { [String($0.unicodeScalars.dropFirst())] }
    for result in results {
      for row in try layout.rows(of: result) { tables[row.table]?.append(row.line) }
    }
    return tables.mapValues { lines in
      lines.map {
        $0.replacing("0000-0000-0000", with: "R").replacing(",submitted,form,version,outcome", with: "")
          .replacing(",1970-01-01T00:00:00Z,\(form),1,completed", with: "").replacing("\r\n", with: "")
      }
    }
  }

  @Test func eachRepeatHasATableThatNamesItsItems() throws {
    let tables = try tables(
      of: "{`home`:{`town`:`York`},`people`:[{`name`:`Ana`},{`name`:`Bo`,`jobs`:[{`pay`:1},{`pay`:2}]}]}")
    #expect(tables["f"] == ["id,reference,home.town", "1,R,York"])
    #expect(tables["f.people"] == ["id,reference,people #,name", "1,R,1,Ana", "1,R,2,Bo"])
    #expect(tables["f.people.jobs"] == ["id,reference,people #,jobs #,pay", "1,R,2,1,1", "1,R,2,2,2"])
  }

  @Test func columnsOfAllVersionsKeepTheirOrder() throws {
    let tables = try tables(of: "{`a`:1,`c`:3}", "{`id`:0,`a`:1,`b`:2}")
    #expect(tables["f"] == ["id,reference,answers.id,a,b,c", "1,R,,1,,3", "2,R,0,1,2,"])
  }

  @Test(arguments: [
    ("`=1+1`", "'=1+1"),
    ("` @SUM(A1)`", "' @SUM(A1)"),
    ("`+44 20`", "'+44 20"),
    ("`-1+1`", "'-1+1"),
    ("`-`", "'-"),
    ("`-12.50`", "-12.50"),
    ("-3", "-3"),
    ("true", "true"),
    ("[`=a`,`b`]", "\"'=a, b\""),
    ("[`a,b`]", "\"[\"\"a,b\"\"]\""),
  ]) func noCellIsAFormula(value: String, cell: String) throws {
    #expect(try tables(of: "{`a`:\(value)}")["f"]?.last == "1,R," + cell)
  }

  @Test func keysThatLookAlikeShareNoColumnAndNoTable() throws {
    let tables = try tables(
      of: "{`a`:{`b`:1,`c`:[{`d`:2}]},`a.b`:3,`id`:4,`answers`:{`id`:5},`a.c`:[{`d`:6}]}", "{`a`:[{`c`:[{`d`:7}]}]}")
    #expect(tables["f"]?[0] == #"id,reference,a.b,"""a.b""",answers.id,answers.answers.id"#)
    #expect(tables["f"]?[1] == "1,R,1,3,4,5")
    #expect(["f.a+c", "f.a%2Ec", "f.a.c"].map { tables[$0]?.last } == ["1,R,1,2", "1,R,1,6", "2,R,1,1,7"])
  }

  @Test func oneTableHoldsARepeatAsJSON() throws {
    #expect(
      try tables(of: "{`a`:[{`b`:1}]}", splits: false) == ["results": ["id,reference,a", "1,R,\"[{\"\"b\"\":1}]\""]])
  }

  @Test func aTablesNameIsNoPath() throws {
    #expect(try Array(tables(of: "{}", form: "../a").keys) == ["%2E%2E%2Fa"])
  }
}
