/// Is told how much of some long work is done, from 0 to 1.
package typealias ShareReport = (Double) -> Void
