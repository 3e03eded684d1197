import groovy.transform.*

@CompileStatic
@Canonical
class Reading {
    String port
    BigDecimal metres
}

@CompileStatic
class Main {
    static void main(String[] arguments) {
        List<Reading> readings = [new Reading('Oslo', 1.5), new Reading('Bergen', 0.25), new Reading('Oslo', 2.0)]
        readings.groupBy { Reading reading -> reading.port }.each { String port, List<Reading> group ->
            println "${port.padRight(8, '.')} ${group*.metres.max()} $group"
        }
        println((1..10).findAll { int number -> number % 3 == 0 }.join('+'))
    }
}
