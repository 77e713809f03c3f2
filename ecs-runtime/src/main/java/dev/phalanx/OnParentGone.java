package dev.phalanx;

/** What becomes of a child when its parent is destroyed. */
public enum OnParentGone {
  /** It is destroyed too. */
  DESTROY,
  /** It lives on with no parent. */
  DETACH
}
