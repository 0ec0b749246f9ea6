import Ordinal.Blocks
import Ordinal.Large.Defs

/-!
# Normal functions and closed unbounded classes

A closed unbounded class is listed by a normal function, and the common fixed points of a set of
normal functions are again such a class. A fixed point is reached by iterating `ω` times.
-/

namespace Ordinal

variable {a b i j l s : Ordinal} {f g step : Ordinal → Ordinal} {p : Ordinal → Prop}

/-! ## Families that climb -/

theorem leastAbove_le_iff : leastAbove f l ≤ a ↔ ∀ i, i < l → f i < a :=
  least_le_iff (exists_bound_below l f) fun _ _ h le i hi => lt_of_lt_of_le (h i hi) le

theorem lt_leastAbove (f : Ordinal → Ordinal) (h : i < l) : f i < leastAbove f l :=
  leastAbove_le_iff.1 le_rfl i h

theorem leastAbove_zero : leastAbove f 0 = 0 := le_zero_iff.1 (leastAbove_le_iff.2 (by simp))

theorem cofinal_leastAbove (f : Ordinal → Ordinal) (l : Ordinal) : Cofinal f l (leastAbove f l) :=
  ⟨fun _ => lt_leastAbove f, fun b hb => by simpa [leastAbove_le_iff] using not_le.2 hb⟩

theorem climbs_leastAbove (rises : ∀ i j, i < j → f i < f j) (l : Ordinal) :
    Climbs f l (leastAbove f l) :=
  ⟨cofinal_leastAbove f l, fun i j h _ => rises i j h⟩

theorem Climbs.mono (hf : Climbs f l a) (le : i ≤ j) (hj : j < l) : f i ≤ f j :=
  (lt_or_eq_of_le le).elim (fun lt => le_of_lt (hf.rises i j lt hj)) (· ▸ le_rfl)

theorem Climbs.comp (hf : Climbs f b a) (hg : Climbs g l b) : Climbs (fun i => f (g i)) l a where
  lt i hi := hf.lt _ (hg.lt i hi)
  exists_le c hc :=
    let ⟨j, hj, le⟩ := hf.exists_le c hc
    let ⟨i, hi, le'⟩ := hg.exists_le j hj
    ⟨i, hi, le_trans le (hf.mono le' (hg.lt i hi))⟩
  rises i j lt hj := hf.rises _ _ (hg.rises i j lt hj) (hg.lt j hj)

theorem Climbs.lt_iff (hf : Climbs f l a) (hl : IsLimit l) : b < a ↔ ∃ i, i < l ∧ b < f i := by
  refine ⟨fun hb => ?_, fun ⟨i, hi, lt⟩ => lt_trans lt (hf.lt i hi)⟩
  obtain ⟨i, hi, le⟩ := hf.exists_le b hb
  exact ⟨_, hl.2 i hi, lt_of_le_of_lt le (hf.rises _ _ (lt_succ_self i) (hl.2 i hi))⟩

theorem Climbs.isLimit_iff (hf : Climbs f l a) : IsLimit a ↔ IsLimit l := by
  refine ⟨fun ha => ⟨?_, fun i hi => ?_⟩, fun hl => ⟨pos_of_lt (hf.lt 0 hl.1), fun b hb => ?_⟩⟩
  · exact let ⟨_, hi, _⟩ := hf.exists_le 0 ha.1; pos_of_lt hi
  · obtain ⟨j, hj, le⟩ := hf.exists_le _ (ha.2 _ (hf.lt i hi))
    have : i < j := not_le.1 fun ji => not_lt.2 (hf.mono ji hi) (succ_le_iff.1 le)
    exact lt_of_le_of_lt (succ_le_iff.2 this) hj
  · obtain ⟨i, hi, lt⟩ := (hf.lt_iff hl).1 hb
    exact lt_of_le_of_lt (succ_le_iff.2 lt) (hf.lt i hi)

theorem zero_not_limit : ¬ IsLimit 0 := fun h => not_lt_zero 0 h.1

theorem succ_not_limit (a : Ordinal) : ¬ IsLimit (succ a) :=
  fun h => not_lt.2 le_rfl (h.2 a (lt_succ_self a))

/-! ## Normal functions -/

/-- A normal function is continuous, and rises. -/
structure Normal (f : Ordinal → Ordinal) : Prop extends Continuous f where
  /-- The function rises. -/
  lt_succ : ∀ a, f a < f (succ a)

theorem normal_add (a : Ordinal) : Normal (a + ·) := ⟨continuous_add a, by simp [lt_succ_self]⟩

theorem normal_mul (h : 0 < a) : Normal (a * ·) := ⟨continuous_mul a, mul_lt_mul_succ h⟩

theorem normal_omega_pow : Normal fun a => ω ^ a := ⟨continuous_pow omega_pos, omega_pow_lt_succ⟩

namespace Normal

theorem of_le_leastAbove (rises : ∀ i j, i < j → f i < f j)
    (limit : ∀ l, IsLimit l → f l ≤ leastAbove f l) : Normal f where
  mono le := (lt_or_eq_of_le le).elim (fun lt => le_of_lt (rises _ _ lt)) (· ▸ le_rfl)
  exists_lt hl lt := ((climbs_leastAbove rises _).lt_iff hl).1 (lt_of_lt_of_le lt (limit _ hl))
  lt_succ a := rises _ _ (lt_succ_self a)

variable (hf : Normal f)
include hf

theorem lt_iff : f a < f b ↔ a < b := hf.lt_iff_lt hf.lt_succ

theorem le_self (a : Ordinal) : a ≤ f a :=
  continuous_id.le hf.toContinuous (zero_le _)
    (fun b hb => succ_le_iff.2 (lt_of_le_of_lt hb (hf.lt_succ b))) a

theorem lt_of_ne (ne : f a ≠ a) : a < f a := (lt_or_eq_of_le (hf.le_self a)).resolve_right ne.symm

theorem climbs (hl : IsLimit l) : Climbs f l (f l) where
  lt _ := hf.lt_iff.2
  exists_le _ hb := let ⟨i, hi, lt⟩ := hf.exists_lt hl hb; ⟨i, hi, le_of_lt lt⟩
  rises _ _ lt _ := hf.lt_iff.2 lt

theorem leastAbove_succ (i : Ordinal) : leastAbove f (succ i) = succ (f i) :=
  le_antisymm (leastAbove_le_iff.2 fun _ h => lt_succ_iff.2 (hf.mono (lt_succ_iff.1 h)))
    (succ_le_iff.2 (lt_leastAbove f (lt_succ_self i)))

theorem isLimit_leastAbove_iff : IsLimit (leastAbove f i) ↔ IsLimit i :=
  (climbs_leastAbove (fun _ _ => hf.lt_iff.2) i).isLimit_iff

theorem fixed_of_closed (hl : IsLimit l) (closed : ∀ a, a < l → f a < l) : f l = l := by
  refine le_antisymm (not_lt.1 fun lt => ?_) (hf.le_self l)
  obtain ⟨a, ha, lt⟩ := hf.exists_lt hl lt
  exact not_lt.2 (le_of_lt lt) (closed a ha)

theorem fixed_iterate (le : ∀ a, f a ≤ step a) (s : Ordinal) :
    f (iterate s step ω) = iterate s step ω := by
  refine le_antisymm (not_lt.1 fun lt => ?_) (hf.le_self _)
  obtain ⟨n, hn, lt⟩ := (hf.comp continuous_iterate).exists_lt isLimit_omega lt
  exact not_lt.2 (le_trans (le _) (step_le_iterate hn)) lt

theorem iterate_succ : iterate s f (succ a) = f (iterate s f a) :=
  Ordinal.iterate_succ (fun _ _ => hf.mono) hf.le_self

/-- From a point that is not fixed, iteration climbs to the first fixed point beyond it. -/
theorem climbs_iterate (moves : s < f s) (fixed : f a = a)
    (first : ∀ b, f b = b → (s ≤ b ↔ a ≤ b)) : Climbs (iterate s f) ω a := by
  have below (i) : iterate s f i ≤ a := by
    induction i using induction with | step i ih => ?_
    exact iterate_le_iff.2 ⟨(first a fixed).2 le_rfl, fun j hj => fixed ▸ hf.mono (ih j hj)⟩
  have rises (i j) (lt : i < j) (hj : j < ω) : iterate s f i < iterate s f j := by
    obtain ⟨n, rfl⟩ := eq_nat_of_lt_omega (lt_trans lt hj)
    refine lt_of_lt_of_le ?_ (step_le_iterate lt)
    clear lt
    induction n with
    | zero => rwa [nat_zero, iterate_zero]
    | succ n ih => rwa [nat_succ, hf.iterate_succ, hf.lt_iff]
  refine ⟨⟨fun i hi => ?_, fun b hb => ?_⟩, rises⟩
  · exact lt_of_lt_of_le (rises i _ (lt_succ_self i) (isLimit_omega.2 i hi)) (below _)
  · have reaches := (first _ (hf.fixed_iterate (fun _ => le_rfl) s)).1 le_iterate
    obtain ⟨i, hi, lt⟩ := continuous_iterate.exists_lt isLimit_omega (lt_of_lt_of_le hb reaches)
    exact ⟨i, hi, le_of_lt lt⟩

end Normal

/-! ## Closed unbounded classes -/

/-- A class of ordinals that is closed and unbounded. -/
structure Club (p : Ordinal → Prop) : Prop where
  /-- The class contains each limit of its members. -/
  closed : ∀ l, IsLimit l → (∀ a, a < l → ∃ b, a ≤ b ∧ b < l ∧ p b) → p l
  /-- It has arbitrarily large members. -/
  unbounded : ∀ a, ∃ b, a ≤ b ∧ p b

theorem enum_le (ha : p a) (le : leastAbove (enum p) i ≤ a) : enum p i ≤ a := by
  rw [enum]
  exact least_le ⟨ha, leastAbove_le_iff.1 le⟩

namespace Club

variable (hp : Club p)
include hp

theorem enum_spec (i : Ordinal) : p (enum p i) ∧ ∀ j, j < i → enum p j < enum p i := by
  obtain ⟨a, le, ha⟩ := hp.unbounded (leastAbove (enum p) i)
  rw [enum]
  exact (least_spec (p := fun a => p a ∧ ∀ j, j < i → enum p j < a)
    ⟨a, ha, leastAbove_le_iff.1 le⟩).1

theorem enum_mem (i : Ordinal) : p (enum p i) := (hp.enum_spec i).1

theorem leastAbove_le_iff (ha : p a) : leastAbove (enum p) i ≤ a ↔ enum p i ≤ a :=
  ⟨enum_le ha, le_trans (Ordinal.leastAbove_le_iff.2 (hp.enum_spec i).2)⟩

theorem normal : Normal (enum p) := by
  have rises (i j) (lt : i < j) := (hp.enum_spec j).2 i lt
  refine .of_le_leastAbove rises fun l hl => enum_le ?_ le_rfl
  have climbs := climbs_leastAbove rises l
  refine hp.closed _ (climbs.isLimit_iff.2 hl) fun a ha => ?_
  obtain ⟨i, hi, le⟩ := climbs.exists_le a ha
  exact ⟨_, le, climbs.lt i hi, hp.enum_mem i⟩

theorem exists_enum_eq (ha : p a) : ∃ i, i ≤ a ∧ enum p i = a := by
  obtain ⟨reaches, first⟩ := least_spec (p := (a ≤ enum p ·)) ⟨a, hp.normal.le_self a⟩
  exact ⟨_, least_le (hp.normal.le_self a), le_antisymm
    (enum_le ha (Ordinal.leastAbove_le_iff.2 fun j hj => not_le.1 (first j hj))) reaches⟩

end Club

theorem Normal.club_fixed (hf : Normal f) : Club fun a => f a = a where
  closed _ hl cofinal := hf.fixed_of_closed hl fun a ha =>
    let ⟨_, le, lt, fixed⟩ := cofinal a ha
    lt_of_le_of_lt (hf.mono le) (fixed.symm ▸ lt)
  unbounded a := ⟨_, le_iterate, hf.fixed_iterate (fun _ => le_rfl) a⟩

/-- A common fixed point of the functions `F k` with `k < l`, at or above `s`. -/
noncomputable def commonFixedPoint (F : Ordinal → Ordinal → Ordinal) (l s : Ordinal) : Ordinal :=
  iterate s (fun a => leastAbove (F · a) l) ω

variable {F : Ordinal → Ordinal → Ordinal} {k : Ordinal}

theorem Normal.fixed_commonFixedPoint (hF : Normal (F k)) (hk : k < l) (s : Ordinal) :
    F k (commonFixedPoint F l s) = commonFixedPoint F l s :=
  hF.fixed_iterate (fun a => le_of_lt (lt_leastAbove (F · a) hk)) s

theorem club_common_fixed (hF : ∀ k, k < l → Normal (F k)) :
    Club fun a => ∀ k, k < l → F k a = a where
  closed m hm cofinal k hk := (hF k hk).club_fixed.closed m hm fun a ha =>
    let ⟨b, le, lt, fixed⟩ := cofinal a ha
    ⟨b, le, lt, fixed k hk⟩
  unbounded a := ⟨_, le_iterate, fun k hk => (hF k hk).fixed_commonFixedPoint hk a⟩

end Ordinal
