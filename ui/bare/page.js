// Every key counts up. G also starts or stops the animation, as it does the app's glass.
let keys = 0;
addEventListener('keydown', ({ key }) => {
  document.querySelector('h1').textContent = String(++keys);
  if (key === 'g') document.body.classList.toggle('running');
});
