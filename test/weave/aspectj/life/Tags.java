package life;

public class Tags implements Tagged {
    private String all = "#";

    @Override
    public void tag(String tag) {
        all += tag;
    }

    @Override
    public String tags() {
        return all;
    }
}
