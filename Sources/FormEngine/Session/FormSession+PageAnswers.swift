/// Judging and keeping the answers to a page of questions.
extension FormSession {
  /// Sorts an object of answers by the position of their fields in the current step.
  func sort(_ answers: FormValue) throws(AnswerErrors) -> [FormValue?] {
    let step = form.steps[cursor.step]
    guard let members = answers.members else { throw refusal(.notAnObject, scope.wording.say(.theAnswers)) }
    if let sorted = step.sort(plain: members) { return sorted }
    var sorted = [FormValue?](repeating: nil, count: step.fields.count)
    var errors = [AnswerError]()
    func sort(_ members: [FormValue.Member], among fields: [Field], depth: Int) {
      let byKey = Dictionary(grouping: fields) { $0.key[depth] }
      for index in members.indices {
        let key = members[index].key
        var deeper = [Field]()
        var isKnown = false
        for field in byKey[key] ?? [] {
          if field.key.count > depth + 1 {
            deeper.append(field)
          } else {
            sorted[field.offset] = members[index].value
            isKnown = true
          }
        }
        if !deeper.isEmpty, let inner = members[index].value.members {
          sort(inner, among: deeper, depth: depth + 1)
        } else if !isKnown {
          let path = ((fields.first.map { $0.key[..<depth] } ?? []) + [key]).joined(separator: ".")
          errors.append(
            scope.errorWording.unknownKey(key, at: path, among: errors.count < 20 ? fields.map { $0.key[depth] } : []))
        }
      }
    }
    sort(members, among: step.fields, depth: 0)
    guard errors.isEmpty else { throw AnswerErrors(errors) }
    return sorted
  }

  package func prepare(page answers: [FormValue?], style: AnswerStyle) throws(AnswerErrors) -> [Verification] {
    var trial = self
    trial.scope = scope.trying(form.steps[cursor.step])
    return verifications(of: try trial.judge(answers, style: style), in: trial.scope)
  }

  /// Submits answers by the position of their fields in the current step.
  package mutating func submit(page answers: [FormValue?], style: AnswerStyle, verdicts: [Verification: Verdict] = [:])
    throws(AnswerErrors)
  {
    let step = form.steps[cursor.step]
    let page = cursor
    let start = startOfPage(page, endingAt: trail.count)
    let before = (stops: Array(trail[start...]), errors: errors, isBlocked: isBlocked)
    var earlier: [(answer: AnswerSheet.Answer, value: Value)] = []
    earlier.reserveCapacity(answers.count)
    for field in step.fields { earlier.append((sheet[field, in: step, item: page.item], scope[field.slot])) }
    do throws(AnswerErrors) {
      let asked = try judge(answers, style: style)
      let verifications = form.hasVerifications ? verifications(of: asked, in: scope) : []
      if !verifications.isEmpty { try scope.enforce(verdicts, on: verifications.filter { !verified.contains($0) }) }
      trail.removeSubrange(start...)
      for offset in asked {
        let field = step.fields[offset]
        sheet[field, in: step, item: page.item] = AnswerSheet.Answer(field.shape.written(scope[field.slot]))
        trail.append(page.at(field: offset))
      }
      cursor.field = step.fields.count
      walk()
      // Something that follows from these answers may have failed, and sent the session back here.
      guard errors.isEmpty || !cursor.sharesPage(with: page) else { throw AnswerErrors(errors) }
      verified.formUnion(verifications)
    } catch {
      for (field, (answer, value)) in zip(step.fields, earlier) {
        if answer.state != .unanswered || sheet[field, in: step, item: page.item].state != .unanswered {
          sheet[field, in: step, item: page.item] = answer
        }
        scope[field.slot] = value
      }
      trail.replaceSubrange(start..., with: before.stops)
      cursor = page
      errors = before.errors
      isBlocked = before.isBlocked
      throw error
    }
  }

  package mutating func keep(page answers: [FormValue?]) {
    let step = form.steps[cursor.step]
    edit(page: cursor)
    for (field, answer) in zip(step.fields, answers) where field.role == .question {
      guard let answer else { continue }
      sheet[field, in: step, item: cursor.item] = AnswerSheet.Answer(answer.concealed(field.isSensitive), .typed)
    }
  }

  /// Gives the page's fields their values, and returns the positions of the questions that apply.
  private mutating func judge(_ answers: [FormValue?], style: AnswerStyle) throws(AnswerErrors) -> [Int] {
    let step = form.steps[cursor.step]
    var asked = [Int]()
    var errors = [AnswerError]()
    asked.reserveCapacity(answers.count)
    for (offset, field) in step.fields.enumerated() {
      var given = answers[offset]
      var style = style
      if given == nil {
        let earlier = sheet[field, in: step, item: cursor.item]
        given = earlier.given
        style = earlier.state == .typed ? .typed : .data
      }
      do {
        if try AnswerReader.settle(field, given: given, style: style, in: &scope), field.role == .question {
          asked.append(offset)
        }
      } catch {
        errors.append(error.at(step.path(of: field, item: cursor.item)))
      }
    }
    let together =
      step.repetition == nil ? step.failedChecks(in: scope) : duplicateError(in: step, scope: scope).map { [$0] } ?? []
    for error in together where error.path == step.id || !errors.contains(where: { $0.path == error.path }) {
      errors.append(error)
    }
    guard errors.isEmpty else { throw AnswerErrors(errors) }
    return asked
  }

  private func verifications(of asked: [Int], in scope: Scope) -> [Verification] {
    let step = form.steps[cursor.step]
    return asked.map { step.fields[$0] }.compactMap {
      Verification(of: scope[$0.slot], to: $0, path: step.path(of: $0, item: cursor.item))
    }
  }
}

extension Step {
  /// Sorts the answers to a short page with no nested keys, as most are, without hashing. Otherwise it gives `nil`.
  fileprivate func sort(plain members: [FormValue.Member]) -> [FormValue?]? {
    guard fields.count <= 16, members.count <= 16 else { return nil }
    var taken = 0
    let sorted = fields.map { field -> FormValue? in
      guard field.key.count == 1 else { return nil }
      let key = field.key[0]
      guard let index = members.indices.last(where: { members[$0].key == key }) else { return nil }
      taken |= 1 << index
      return members[index].value
    }
    return taken.nonzeroBitCount == members.count ? sorted : nil
  }
}
