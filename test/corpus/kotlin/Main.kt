import java.io.File
import kotlin.properties.Delegates

enum class Tide { HIGH, LOW }

data class Reading(val port: String, val tide: Tide, val metres: Double)

var level: Int by Delegates.observable(0) { property, old, new -> println("${property.name}: $old to $new") }

val fibonacci by lazy {
    sequence {
        var pair = 0L to 1L
        while (true) {
            yield(pair.first)
            pair = pair.second to pair.first + pair.second
        }
    }
}

fun main() {
    val readings = Regex("(\\w+) (\\w+) ([\\d.]+)").findAll("Oslo high 1.5; Bergen low 0.25; Oslo low 0.5").map {
        val (port, tide, metres) = it.destructured
        Reading(port, enumValueOf(tide.toUpperCase()), metres.toDouble())
    }
    File("out/ports.txt").printWriter().use { out -> readings.groupBy { it.port }.forEach(out::println) }
    level = readings.count()
    println(fibonacci.drop(50).windowed(2).first())
    println(runCatching { listOf(1).single { it > 1 } })
}
