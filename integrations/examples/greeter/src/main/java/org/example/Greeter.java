package org.example;

import com.google.gson.Gson;
import java.text.MessageFormat;
import java.util.ResourceBundle;

/** Greets someone in JSON, by way of a resource and of reflection, and with no configuration. */
public final class Greeter {
    static final class Greeting {
        String to;
        String text;
    }

    private Greeter() {}

    static String greet(String name) {
        Greeting greeting = new Greeting();
        greeting.to = name;
        greeting.text = MessageFormat.format(ResourceBundle.getBundle("org.example.messages").getString("hello"), name);
        return new Gson().toJson(greeting);
    }

    public static void main(String[] arguments) {
        System.out.println(greet(arguments.length > 0 ? arguments[0] : "world"));
    }
}
