package aotc.reflect;

import java.util.ResourceBundle;

/** Stands in for the logger of serialization filters, which would bring in all of logging. */
final class FilterLogger implements System.Logger {
    @Override
    public String getName() {
        return "java.io.serialization";
    }

    @Override
    public boolean isLoggable(Level level) {
        return level == Level.ERROR;
    }

    @Override
    public void log(Level level, ResourceBundle bundle, String message, Throwable failure) {
        log(level, bundle, message + ": {0}", new Object[] {failure});
    }

    @Override
    public void log(Level level, ResourceBundle bundle, String format, Object... values) {
        if (isLoggable(level)) {
            System.err.println("SEVERE: " + format.replace("{0}", String.valueOf(values[0])));
        }
    }
}
