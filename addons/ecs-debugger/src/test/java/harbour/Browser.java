package harbour;

import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;

/** Headless Chromium from the PATH. Nothing is downloaded. */
final class Browser implements AutoCloseable {
  private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(30);

  final ChromeDriver driver;

  Browser() {
    Optional<File> chromium = onPath("chromium");
    Optional<File> chromedriver = onPath("chromedriver");
    boolean isInstalled = chromium.isPresent() && chromedriver.isPresent();
    String missing = "The browser tests need chromium and chromedriver on the PATH.";
    assertWithMessage(missing).that(isInstalled || System.getenv("CI") == null).isTrue();
    assumeTrue(isInstalled, missing);
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(chromium.orElseThrow())
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--window-size=1400,1000");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    LoggingPreferences logs = new LoggingPreferences();
    logs.enable(LogType.BROWSER, Level.WARNING);
    options.setCapability(ChromeOptions.LOGGING_PREFS, logs);
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder()
                .usingDriverExecutable(chromedriver.orElseThrow())
                .build(),
            options);
  }

  /** Waits for an element whose text has this in it. */
  WebElement await(String selector, String text) {
    return until(
        selector + " with \"" + text + "\"",
        () ->
            all(selector).stream().filter(element -> element.getText().contains(text)).findFirst());
  }

  void awaitNo(String selector) {
    until("end of " + selector, () -> Optional.of(selector).filter(gone -> all(gone).isEmpty()));
  }

  void click(String selector, String text) {
    until(
        "click on " + selector,
        () -> {
          await(selector, text).click();
          return Optional.of(selector);
        });
  }

  /** Picks an option of a menu by its value. */
  void choose(String menu, String value) {
    click("select[name=" + menu + "] option[value='" + value + "']", "");
  }

  /** Runs a script with the first element that a selector finds as {@code it}. */
  Object on(String selector, String script) {
    return driver.executeScript("const it = arguments[0]; " + script, await(selector, ""));
  }

  private <T> T until(String what, Supplier<Optional<T>> attempt) {
    for (long start = System.nanoTime(); System.nanoTime() - start < PATIENCE_NANOS; ) {
      try {
        Optional<T> found = attempt.get();
        if (found.isPresent()) {
          return found.get();
        }
      } catch (StaleElementReferenceException redrawn) {
        continue;
      }
      LockSupport.parkNanos(20_000_000);
    }
    throw new AssertionError("No " + what + " in:\n" + texts("body") + complaints());
  }

  List<WebElement> all(String selector) {
    return driver.findElements(By.cssSelector(selector));
  }

  List<String> texts(String selector) {
    return all(selector).stream().map(WebElement::getText).toList();
  }

  /** Returns script errors and breaches of the content policy since the last call. */
  List<String> complaints() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .map(LogEntry::getMessage)
        .filter(message -> !message.matches(".*/api/.*Failed to load resource.*"))
        .toList();
  }

  @Override
  public void close() {
    driver.quit();
  }

  private static Optional<File> onPath(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .map(folder -> new File(folder, program))
        .filter(File::canExecute)
        .findFirst();
  }
}
