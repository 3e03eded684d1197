package marked;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

public class Member {
    @Retention(RetentionPolicy.RUNTIME)
    public @interface Mark {
        String value();
    }
}
