# How --arch names MUSA's GPUs. The cards' architectures are as torch_musa's scripts have them.
version: 1
variables: [TORCH_MUSA_ARCH_LIST, MUSA_ARCH]  # The first that is set is the default.
brand: MTT  # A word that may stand before a card's name.
spellings:  # In lower case, and what mcc calls it.
  '(?:mp_?)?([1-4])\.?(\d)0?': 'mp_\1\2'
  '(?:mtt[-_]?)?s2000': mp_11
  '(?:mtt[-_]?)?s(?:80|80es|3000)': mp_21
  '(?:mtt[-_]?)?s(?:90|4000)': mp_22
  '(?:mtt[-_]?)?s5000': mp_31
advice: give --arch mp_21, mp_22, mp_31 or a card (MTT S80, S90, S2000, S3000, S4000, S5000)
native:
  command: [mthreads-gmi, -q]
  card: 'Product Name[ \t]*:(.*)'
