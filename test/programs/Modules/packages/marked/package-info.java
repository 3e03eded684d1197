/** A package with an annotation. */
@Member.Mark("here")
package marked;
