package dev.phalanx.debugger.http;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Owns the loopback port and the threads that serve it. */
public final class Server implements AutoCloseable {
  private static final int THREADS = 16;
  private static final byte[] LOOPBACK = {127, 0, 0, 1};

  private final HttpServer http;
  private final ExecutorService threads;
  private final URI uri;
  private boolean isClosed;

  public Server(int port, Endpoints endpoints) {
    try {
      http = HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(LOOPBACK), port), 0);
    } catch (IOException e) {
      throw new UncheckedIOException(
          "The debugger cannot listen on port "
              + port
              + " ("
              + e.getMessage()
              + "). Stop the program that has it, or give another port; 0 takes any that is free.",
          e);
    }
    uri = URI.create("http://127.0.0.1:" + http.getAddress().getPort() + "/");
    threads = Executors.newFixedThreadPool(THREADS, Server::daemon);
    http.setExecutor(threads);
    http.createContext("/", new Router(endpoints));
    // The server's own thread is a daemon only if the one that starts it is.
    CompletableFuture.runAsync(http::start, threads).join();
  }

  public URI uri() {
    return uri;
  }

  @Override
  public synchronized void close() {
    if (!isClosed) {
      isClosed = true;
      // Stopping waits for the port to be freed, unless this thread is interrupted.
      boolean wasInterrupted = Thread.interrupted();
      http.stop(0);
      threads.shutdownNow();
      if (wasInterrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "phalanx-debugger");
    thread.setDaemon(true);
    return thread;
  }
}
