import org.testng.Assert;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

public class Sums {
    @DataProvider
    public Object[][] rows() {
        return new Object[][] {{1, 2, 3}, {2, 2, 5}, {0, 0, 0}};
    }

    @Test(dataProvider = "rows")
    public void adds(int left, int right, int sum) {
        Assert.assertEquals(left + right, sum);
    }

    @Test(dependsOnMethods = "adds")
    public void isSkipped() {}

    @Test(expectedExceptions = ArithmeticException.class)
    public void overflows() {
        Math.addExact(Integer.MAX_VALUE, 1);
    }
}
