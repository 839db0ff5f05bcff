import FormEngine

/// The inputs of the form: the clock, chance, and what ODK knows of its device. None needs a host.
final class Inputs {
  private unowned let form: XLSFormWriter
  private(set) var all: [FormValue] = []
  private var ids: [String: String] = [:]

  init(in form: XLSFormWriter) { self.form = form }

  enum Draw: String { case uuid, random }

  var now: Fragment { Fragment(input("started_at", ["type": "datetime", "from": "now"]), .datetime) }

  /// - Parameter place: Which of the question's draws it is, from 1.
  func drawn(_ draw: Draw, for node: SurveyNode, place: Int) -> Fragment {
    assert(place >= 1, "draws are counted from 1")
    var name = "\(node.id)_\(draw)"
    if place > 1 { name += "_\(place)" }
    switch draw {
    case .uuid: return Fragment(input(name, ["type": "text", "from": "uuid"]), .text)
    case .random: return Fragment(input(name, ["type": "number", "min": 0, "max": 1, "from": "random"]), .number)
    }
  }

  func property(_ node: SurveyNode) -> Fragment {
    Fragment(input("device_" + node.id, ["type": "text", "required": false]), .text, mayBeAbsent: true)
  }

  private func input(_ name: String, _ settings: FormValue) -> String {
    if let id = ids[name] { return id }
    let id = form.ids.make(from: name)
    ids[name] = id
    all.append(FormValue(members: ["id": FormValue(id)]).with(settings))
    return id
  }
}
