package life;

public interface Tagged {
    void tag(String tag);

    String tags();
}
