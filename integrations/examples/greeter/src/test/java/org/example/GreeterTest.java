package org.example;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class GreeterTest {
    @Test
    void greetsByName() {
        assertEquals("{\"to\":\"you\",\"text\":\"Hello, you\"}", Greeter.greet("you"));
    }
}
