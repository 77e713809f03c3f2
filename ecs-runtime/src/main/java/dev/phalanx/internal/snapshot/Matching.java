package dev.phalanx.internal.snapshot;

import static java.util.stream.Collectors.toList;

import dev.phalanx.internal.image.Image;
import dev.phalanx.internal.image.SavedType;
import dev.phalanx.spi.DataType;
import dev.phalanx.spi.Declaration;
import dev.phalanx.spi.Field;
import dev.phalanx.spi.Kind;
import dev.phalanx.spi.StatefulType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which saved type and fields each of a world's declarations takes. It changes nothing in the
 * world.
 */
final class Matching {
  final Image image;
  final Names names;
  final Losses losses = new Losses();

  private final Map<Declaration, String> savedNames;
  private final Map<Declaration, SavedType> savedTypes = new LinkedHashMap<>();
  private final Map<Declaration, @Nullable Source[]> sources = new LinkedHashMap<>();
  private final Map<SavedType, List<Declaration>> takers = new HashMap<>();

  private record Target(Declaration owner, int index) {}

  /** The declarations are the world's data types, processors and subsystems. */
  Matching(Image image, List<Declaration> declarations, Codecs codecs) {
    this.image = image;
    names = new Names(image);
    savedNames = matchDeclarations(declarations);
    matchTypes();
    matchFields(declarations, new Conversion(names, codecs, losses));
  }

  /** Returns the name under which the image has a declaration, if it mentions it. */
  @Nullable String savedName(Declaration declaration) {
    return savedNames.get(declaration);
  }

  @Nullable SavedType savedType(Declaration declaration) {
    return savedTypes.get(declaration);
  }

  /** Returns by field where its values come from, with null for one that gets its default. */
  @Nullable Source[] sources(Declaration declaration) {
    return sources.computeIfAbsent(declaration, absent -> new Source[absent.fields().size()]);
  }

  /** Returns those that a saved type becomes, or that one of its fields has moved to. */
  List<Declaration> takers(SavedType saved) {
    return takers.getOrDefault(saved, List.of());
  }

  /** Whether a data type has fields that were not saved, or not with it or as they are now. */
  boolean isMigrated(Class<?> javaType) {
    for (Declaration type : sources.keySet()) {
      if (type.javaType() == javaType && type instanceof DataType) {
        return IntStream.range(0, type.fields().size()).anyMatch(index -> isMigrated(type, index));
      }
    }
    return false;
  }

  private boolean isMigrated(Declaration type, int index) {
    Source source = sources(type)[index];
    return source == null
        ? TypeSaver.isSaved(type, type.fields().get(index))
        : source.type() != savedTypes.get(type) || source.hasLost();
  }

  private Map<Declaration, String> matchDeclarations(List<Declaration> declarations) {
    Set<String> saved = new HashSet<>(image.states.keySet());
    image.types.forEach(type -> saved.add(type.name));
    image.inboxes.keySet().forEach(method -> saved.add(method.processor()));
    image.marks.keySet().forEach(method -> saved.add(method.processor()));
    return names.matchDeclarations(declarations, declaration -> declaration, saved);
  }

  private void matchTypes() {
    Map<String, SavedType> byName = new HashMap<>();
    image.types.forEach(type -> byName.put(type.name, type));
    Map<SavedType, Kind> misfits = new HashMap<>();
    savedNames.forEach(
        (declaration, name) -> {
          SavedType saved = byName.get(name);
          if (saved != null && fits(saved, kindOf(declaration))) {
            savedTypes.put(declaration, saved);
            take(saved, declaration);
          } else if (saved != null) {
            misfits.put(saved, kindOf(declaration));
          }
        });
    for (SavedType saved : image.types) {
      if (misfits.containsKey(saved) && !takers.containsKey(saved)) {
        losses.addType(
            saved, "it was saved as " + saved.kind + ", and is now " + misfits.get(saved));
      } else if (!takers.containsKey(saved)) {
        losses.addType(
            saved,
            saved.kind == Kind.STATE
                ? "this world has no such processor or subsystem"
                : "the schema has no such type");
      }
    }
  }

  private void matchFields(List<Declaration> declarations, Conversion conversion) {
    List<Names.Candidate<Target, SavedColumn>> candidates = new ArrayList<>();
    for (Declaration owner : declarations) {
      SavedType saved = savedTypes.get(owner);
      List<Field> fields = owner.fields();
      for (int index = 0; index < fields.size(); index++) {
        Field field = fields.get(index);
        if (saved != null || !field.formerNames().isEmpty()) {
          candidates.add(
              new Names.Candidate<>(
                  new Target(owner, index),
                  SavedColumn.in(saved, field.name()),
                  formersOf(owner, field)));
        }
      }
    }
    Map<Target, SavedColumn> matches = names.match(candidates);
    matches.forEach((target, from) -> connect(target, from, conversion));
    Set<SavedColumn> placed = new HashSet<>(matches.values());
    for (SavedType saved : image.types) {
      for (int index = 0; index < saved.fields.size(); index++) {
        SavedColumn column = new SavedColumn(saved, index);
        if (!placed.contains(column) && !isLeftOut(column)) {
          losses.add(column.name(), "nothing in this world has this field");
        }
      }
    }
  }

  /** A former name is a field of the same type or, where rows correspond, of another. */
  private List<SavedColumn> formersOf(Declaration owner, Field field) {
    if (field.formerNames().isEmpty()) {
      return List.of();
    }
    List<String> scopes =
        Stream.concat(Stream.of(owner.name()), owner.formerNames().stream())
            .map(name -> name + ".")
            .collect(toList());
    Kind kind = kindOf(owner);
    List<SavedColumn> formers = new ArrayList<>();
    for (String former : names.inForce(scopes, field.name(), field.formerNames())) {
      SavedColumn column = SavedColumn.in(savedTypes.get(owner), former);
      column = column != null ? column : names.field(former);
      if (column != null
          && (column.type() == savedTypes.get(owner)
              || (column.type().kind == kind && (kind == Kind.FRAGMENT || kind == Kind.STATE)))) {
        formers.add(column);
      }
    }
    return formers;
  }

  private void connect(Target target, SavedColumn from, Conversion conversion) {
    Field field = target.owner().fields().get(target.index());
    take(from.type(), target.owner());
    if (TypeSaver.isSaved(target.owner(), field)) {
      sources(target.owner())[target.index()] = conversion.convert(from, target.owner(), field);
    }
  }

  /**
   * Whether a saved field is no loss: it is transient now, or only says that a record was there.
   */
  private boolean isLeftOut(SavedColumn column) {
    SavedType saved = column.type();
    String path = column.field().name();
    for (Declaration taker : takers(saved)) {
      if (taker instanceof StatefulType owner
          && savedTypes.get(owner) == saved
          && (owner.isPresentation()
              || owner.state().isTransient()
              || owner.state().transients().contains(Owner.rootOf(path)))) {
        return true;
      }
    }
    return saved.fields.stream().anyMatch(field -> field.name().startsWith(path + "."));
  }

  private void take(SavedType saved, Declaration taker) {
    List<Declaration> known = takers.computeIfAbsent(saved, absent -> new ArrayList<>());
    if (!known.contains(taker)) {
      known.add(taker);
    }
  }

  private static Kind kindOf(Declaration declaration) {
    return declaration instanceof DataType type ? type.kind() : Kind.STATE;
  }

  /** Whether values saved as one kind can become another. */
  private static boolean fits(SavedType saved, Kind kind) {
    return switch (kind) {
      case TAG, SPARSE_TAG ->
          saved.kind == Kind.TAG || saved.kind == Kind.SPARSE_TAG || saved.kind == Kind.FRAGMENT;
      case CONSTANT_SHARED, MUTABLE_SHARED -> saved.isShared();
      default -> saved.kind == kind;
    };
  }
}
