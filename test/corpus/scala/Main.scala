import scala.concurrent._
import scala.concurrent.duration._
import ExecutionContext.Implicits.global

object Suit extends Enumeration { val Clubs, Hearts, Spades = Value }

sealed trait Term
case class Number(value: BigInt) extends Term
case class Sum(terms: Term*) extends Term

object Main {
  def evaluate(term: Term): BigInt = term match {
    case Number(value) => value
    case Sum(terms @ _*) => terms.map(evaluate).sum
  }

  def sizeOf(thing: { def size(): Int }) = thing.size()

  def main(arguments: Array[String]): Unit = {
    println(Suit.values.toList :+ Suit.withName("Hearts"))
    println(evaluate(Sum(Number(BigInt(2).pow(70)), Sum(Number(1)))))
    println("the tide and the wind".split(" ").groupBy(_.length).mapValues(_.toList).toList.sortBy(_._1))
    println(sizeOf(new java.util.ArrayList[Int]) + sizeOf(new { def size() = 2 }))
    println(Await.result(Future.traverse(List(1, 2, 3))(n => Future(f"${n / 3.0}%.2f")), 1.minute))
    println(Array.tabulate(2, 2)((x, y) => Some(x + y)).map(_.mkString).toSeq + " " + (1 to 99).par.sum)
  }
}
