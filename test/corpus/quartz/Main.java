import java.util.Date;
import java.util.TimeZone;
import java.util.concurrent.CountDownLatch;
import org.quartz.CronExpression;
import org.quartz.Job;
import org.quartz.JobBuilder;
import org.quartz.JobExecutionContext;
import org.quartz.Scheduler;
import org.quartz.SimpleScheduleBuilder;
import org.quartz.TriggerBuilder;
import org.quartz.impl.StdSchedulerFactory;

public final class Main {
    private static final CountDownLatch RUNS = new CountDownLatch(3);

    public static final class Chime implements Job {
        private String sound;

        public void setSound(String sound) {
            this.sound = sound;
        }

        @Override
        public void execute(JobExecutionContext context) {
            System.out.println(sound);
            RUNS.countDown();
        }
    }

    public static void main(String[] arguments) throws Exception {
        CronExpression lastFriday = new CronExpression("0 15 10 ? * 6L");
        lastFriday.setTimeZone(TimeZone.getTimeZone("Asia/Tokyo"));
        System.out.println(lastFriday.getNextValidTimeAfter(new Date(0)).toInstant());

        Scheduler scheduler = StdSchedulerFactory.getDefaultScheduler();
        scheduler.scheduleJob(
                JobBuilder.newJob(Chime.class).usingJobData("sound", "dong").build(),
                TriggerBuilder.newTrigger()
                        .withSchedule(SimpleScheduleBuilder.simpleSchedule().withIntervalInMilliseconds(20).withRepeatCount(2))
                        .build());
        scheduler.start();
        RUNS.await();
        scheduler.shutdown(true);
    }
}
