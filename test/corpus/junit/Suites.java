import static com.google.common.collect.testing.features.CollectionFeature.*;

import com.google.common.collect.testing.*;
import com.google.common.collect.testing.features.*;
import com.google.common.collect.testing.google.*;
import junit.framework.TestSuite;
import org.junit.runner.RunWith;
import org.junit.runners.AllTests;

@RunWith(AllTests.class)
public class Suites {
    public static junit.framework.Test suite() {
        TestSuite all = new TestSuite();
        all.addTest(ListTestSuiteBuilder.using(new ListGenerators.ImmutableListOfGenerator())
                .named("ImmutableList").withFeatures(CollectionSize.ANY, SERIALIZABLE, ALLOWS_NULL_QUERIES)
                .createTestSuite());
        all.addTest(MapTestSuiteBuilder.using(new MapGenerators.ImmutableMapGenerator())
                .named("ImmutableMap")
                .withFeatures(CollectionSize.ANY, SERIALIZABLE_INCLUDING_VIEWS, KNOWN_ORDER,
                        MapFeature.REJECTS_DUPLICATES_AT_CREATION, ALLOWS_NULL_QUERIES)
                .createTestSuite());
        all.addTest(TestsForListsInJavaUtil.suite());
        all.addTest(TestsForQueuesInJavaUtil.suite());
        return all;
    }
}
