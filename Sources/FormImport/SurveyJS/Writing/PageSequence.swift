import FormEngine

/// Writes a survey's pages, and the early ends between them.
///
/// When a trigger fires, SurveyJS completes with the defaults and computed values of all the pages that it skips. Those
/// are written once, however many triggers there are: an end that has such values ahead of it passes over the questions
/// in between, and takes place after the last of the values.
struct PageSequence {
  /// The pages from one trigger to the next.
  private struct Stretch {
    /// When the trigger before them fires.
    let trigger: Fragment
    /// The id of a field that could say whether that trigger or an earlier one has fired.
    let flagID: String
    /// What the pages give if they are skipped.
    let skipped: Outline
    let asked: Outline
  }

  private let importer: PageImporter
  private let inherited: FormValue
  /// Reads the same pages as if they were skipped, with definitions of its own.
  private let skipper: PageImporter
  private var knownIfSkipped: ImportContext.Known

  private var context: ImportContext { importer.context }

  static func write(pagesOf survey: FormValue, with importer: PageImporter) {
    let inherited = FormValue(members: ["storeOthersAsComment": survey.member("storeOthersAsComment")])
    let pages = survey["pages"].list ?? []
    let triggers = CompleteTriggers.byPage(of: survey, context: importer.context)
    let starts = triggers.indices.filter { !triggers[$0].isEmpty }.map { $0 + 1 }
    let opening = pages[..<(starts.first ?? pages.count)]
    let opened = importer.group(of: opening, areLast: starts.isEmpty, inherited: inherited)
    importer.outline.entries += opened.entries
    var sequence = PageSequence(
      importer: importer, inherited: inherited, skipper: importer.fork(), knownIfSkipped: importer.context.known)
    let stretches = zip(starts, starts.dropFirst() + [pages.count]).map { start, end in
      let trigger = CompleteTriggers.condition(of: triggers[start - 1], context: importer.context)
      return sequence.read(pages[start..<end], after: trigger, isLast: start == starts.last)
    }
    sequence.write(stretches)
  }

  private mutating func read(_ pages: ArraySlice<FormValue>, after trigger: Fragment, isLast: Bool) -> Stretch {
    let earlierDefinitions = context.scope.definitions.count
    let skipped = context.withoutAsking(knowing: &knownIfSkipped) { [skipper, inherited] in
      skipper.group(of: pages, areLast: isLast, inherited: inherited)
    }
    let asked = importer.group(of: pages, areLast: isLast, inherited: inherited)
    let flagID = context.uniqueID(for: "completed_early")
    let names = context.scope.definitions[earlierDefinitions...].uniqued()
    knownIfSkipped.scopes[0].alsoRead(names, from: context.scope, unless: Fragment(flagID, .boolean))
    return Stretch(trigger: trigger, flagID: flagID, skipped: skipped, asked: asked)
  }

  private func write(_ stretches: [Stretch]) {
    let lastWithValues = stretches.lastIndex { !$0.skipped.entries.isEmpty } ?? 0
    var hasEndedEarlier = Fragment.flag(false)
    for (index, stretch) in stretches.enumerated() {
      let hasEnded = Fragment.any([hasEndedEarlier, stretch.trigger])
      if index < lastWithValues {
        hasEndedEarlier = passOver(stretch, when: hasEnded)
      } else {
        end(before: stretch, when: hasEnded)
        hasEndedEarlier = .flag(false)
      }
    }
  }

  /// Returns the field that says whether the stretch was passed over.
  private func passOver(_ stretch: Stretch, when hasEnded: Fragment) -> Fragment {
    let flag = Fragment(stretch.flagID, .boolean)
    let id = FormValue(stretch.flagID)
    importer.outline.add([["id": id, "type": "boolean", "value": FormValue(hasEnded.code), "output": false]])
    add(stretch.skipped, named: "skipped", when: flag)
    add(stretch.asked, named: "asked", when: flag.negated)
    return flag
  }

  private func end(before stretch: Stretch, when hasEnded: Fragment) {
    if hasEnded.constant != false {
      add(stretch.skipped, named: "skipped", when: hasEnded)
      importer.addEnd(when: hasEnded, text: nil)
    }
    importer.outline.entries += stretch.asked.entries
  }

  private func add(_ group: Outline, named name: String, when: Fragment) {
    group.step = FormValue(members: ["id": FormValue(context.uniqueID(for: name)), "when": when.written])
    importer.outline.add(group)
  }
}
