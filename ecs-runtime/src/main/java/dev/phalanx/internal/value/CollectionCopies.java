package dev.phalanx.internal.value;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.NavigableSet;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SortedSet;
import java.util.Stack;
import java.util.TreeSet;
import java.util.Vector;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;

/**
 * Copies the JDK's collections, keeping their class, order and comparator. It goes by the exact
 * class, since a subclass may have state of its own.
 */
@SuppressWarnings({"JdkObsolete", "unchecked"}) // A copy holds what its original did.
final class CollectionCopies {
  private CollectionCopies() {}

  static Collection<?> of(Collection<?> original, DeepCopy deep) {
    if (original instanceof EnumSet<?> constants) {
      return constants.clone();
    }
    Object[] elements = original.toArray(new Object[0]);
    boolean changed = deep.copyInPlace(elements);
    List<Object> copies = Arrays.asList(elements);
    if (Immutables.isFixed(original)) {
      if (!changed) {
        return original;
      }
      return original instanceof Set
          ? Collections.unmodifiableSet(new LinkedHashSet<>(copies))
          : Collections.unmodifiableList(copies);
    }
    // The classes of views have no public names. Whoever made one may still change what it shows.
    return switch (original.getClass().getName()) {
      case "java.util.ArrayList" -> new ArrayList<>(copies);
      case "java.util.LinkedList" -> new LinkedList<>(copies);
      case "java.util.ArrayDeque" -> new ArrayDeque<>(copies);
      case "java.util.Vector" -> new Vector<>(copies);
      case "java.util.Stack" -> fill(new Stack<>(), elements);
      case "java.util.PriorityQueue" ->
          fill(new PriorityQueue<>(((PriorityQueue<Object>) original).comparator()), elements);
      // Grown from the default size, as most are, it lists its elements in the same order.
      case "java.util.HashSet" -> fill(new HashSet<>(), elements);
      case "java.util.LinkedHashSet" -> new LinkedHashSet<>(copies);
      case "java.util.TreeSet" -> sorted(original, elements);
      case "java.util.concurrent.ConcurrentLinkedQueue" -> new ConcurrentLinkedQueue<>(copies);
      case "java.util.concurrent.ConcurrentLinkedDeque" -> new ConcurrentLinkedDeque<>(copies);
      case "java.util.concurrent.CopyOnWriteArrayList" -> new CopyOnWriteArrayList<>(copies);
      case "java.util.concurrent.CopyOnWriteArraySet" -> new CopyOnWriteArraySet<>(copies);
      case "java.util.concurrent.ConcurrentSkipListSet" ->
          fill(new ConcurrentSkipListSet<>(((SortedSet<Object>) original).comparator()), elements);
      case "java.util.Arrays$ArrayList" -> copies;
      case "java.util.Collections$SynchronizedRandomAccessList" ->
          Collections.synchronizedList(new ArrayList<>(copies));
      case "java.util.Collections$UnmodifiableCollection" ->
          Collections.unmodifiableCollection(copies);
      case "java.util.Collections$UnmodifiableList",
          "java.util.Collections$UnmodifiableRandomAccessList" ->
          Collections.unmodifiableList(copies);
      case "java.util.Collections$UnmodifiableSet" ->
          Collections.unmodifiableSet(new LinkedHashSet<>(copies));
      case "java.util.Collections$UnmodifiableSortedSet",
          "java.util.Collections$UnmodifiableNavigableSet" ->
          Collections.unmodifiableNavigableSet(sorted(original, elements));
      default -> throw unknown(original, "ArrayList or LinkedHashSet");
    };
  }

  static Uncopyable unknown(Object container, String examples) {
    return new Uncopyable(
        "it holds a " + container.getClass().getTypeName() + ", of which no copy can be made",
        "Use a class of java.util such as " + examples);
  }

  private static NavigableSet<Object> sorted(Collection<?> original, Object[] elements) {
    return fill(new TreeSet<>(((SortedSet<Object>) original).comparator()), elements);
  }

  private static <C extends Collection<Object>> C fill(C empty, Object[] elements) {
    Collections.addAll(empty, elements);
    return empty;
  }
}
